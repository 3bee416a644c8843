#include "server/publish/assets.h"

#include <array>
#include <utility>

#include "common/base/failure.h"
#include "common/base/files.h"
#include "common/game/repeated.h"

namespace vedette::publish {
namespace {

constexpr std::array kAssets{
#include "server/assets.inc"
};
}  // namespace

std::string_view asset(std::string_view name) {
  const EmbeddedFile* found = find_by(kAssets, &EmbeddedFile::name, name);
  return found == nullptr ? "" : found->text;
}

}  // namespace vedette::publish
