#pragma once

#include <string>

#include "common/formats/html.h"

namespace vedette {

/// Draws the link as a QR code, which fills whatever element holds it.
Html qr_svg(const std::string& link);

}  // namespace vedette
