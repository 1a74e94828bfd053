#include "support/shortage.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <new>
#include <system_error>

namespace mkt {

bool is_shortage(const std::exception& error) {
  constexpr std::array kShortages{ENOSPC, EDQUOT, EFBIG, ENOMEM, EAGAIN, EMFILE, ENFILE};
  if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr) return true;
  const auto* failure = dynamic_cast<const std::system_error*>(&error);
  return failure != nullptr && std::ranges::count(kShortages, failure->code().value()) > 0;
}

}  // namespace mkt
