// Text files that the build compiles in: catalogue/CMakeLists.txt says which.
#pragma once

#include <string_view>

namespace mkt::embedded {

std::string_view published_tours();
std::string_view magic_8x8();
std::string_view diagonally_magic_12x12();
std::string_view page_html();
std::string_view page_css();
std::string_view page_drawing_js();
std::string_view page_tours_js();
std::string_view page_families_js();
std::string_view page_searching_js();
std::string_view page_choosing_js();
std::string_view page_view_js();
std::string_view page_saving_js();
std::string_view page_cards_js();
std::string_view page_controls_js();

}  // namespace mkt::embedded
