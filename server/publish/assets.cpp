#include "server/publish/assets.h"

#include <array>
#include <utility>

#include "common/platform/files.h"
#include "common/protocol/repeated.h"

namespace vedette::publish {
namespace {

constexpr std::array kAssets{
#include "server/assets.inc"
};
}  // namespace

Html asset(std::string_view name) {
  const EmbeddedFile* found = find_by(kAssets, &EmbeddedFile::name, name);
  return found == nullptr ? Html{} : Html::trusted(std::string{found->text});
}

}  // namespace vedette::publish
