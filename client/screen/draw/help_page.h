#pragma once

#include "client/link/picture.h"
#include "client/screen/state.h"

namespace vedette::screen {

Pager help_page(const Picture& picture);

}  // namespace vedette::screen
