// Text files that the build compiles in: catalogue/CMakeLists.txt says which.
#pragma once

#include <string_view>

namespace mkt::embedded {

std::string_view published_tours();
std::string_view magic_8x8();
std::string_view diagonally_magic_12x12();
std::string_view page_html();
std::string_view page_css();
std::string_view page_js();

}  // namespace mkt::embedded
