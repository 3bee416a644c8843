#pragma once

#include <string>

#include "common/formats/html.h"

namespace vedette {

/// A picture of the link for a phone's camera, which fills whatever holds it.
Html qr_svg(const std::string& link);

}  // namespace vedette
