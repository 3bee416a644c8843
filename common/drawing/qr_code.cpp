#include "common/drawing/qr_code.h"

#include <qrcodegen/qrcodegen.hpp>

namespace vedette {

Html qr_svg(const std::string& link) {
  using qrcodegen::QrCode;
  constexpr int kQuietZone = 4;
  const QrCode code = QrCode::encodeText(link.c_str(), QrCode::Ecc::MEDIUM);
  Html path;
  for (int y = 0; y < code.getSize(); ++y) {
    for (int x = 0; x < code.getSize(); ++x) {
      path +=
          code.getModule(x, y) ? markup("M{} {}h1v1h-1z", x + kQuietZone, y + kQuietZone) : Html{};
    }
  }
  return markup(
      R"(<svg class="qr" role="img" aria-label="QR code" viewBox="0 0 {0} {0}" shape-rendering="crispEdges"><rect width="{0}" height="{0}" fill="#fff"/><path d="{1}"/></svg>)",
      code.getSize() + 2 * kQuietZone, path);
}

}  // namespace vedette
