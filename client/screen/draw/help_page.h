#pragma once

#include "client/screen/state.h"
#include "client/seat/picture/picture.h"

namespace vedette::screen {

Pager help_page(const Picture& picture);

}  // namespace vedette::screen
