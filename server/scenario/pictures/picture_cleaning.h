#pragma once

#include <string>
#include <string_view>

namespace vedette::scenario {

/// A photograph's file also says where, when and by whom it was taken, and may hold other pictures
/// or a film. These functions accept any bytes, and decode no pixels.

bool is_png(std::string_view file);
bool is_jpeg(std::string_view file);

/// Returns the file with only its pixels, their orientation and their colours. Nothing is
/// compressed again, and a file that is clean comes out the same. Anything but a PNG or a JPEG
/// comes out empty.
std::string clean_picture(std::string_view file);

/// Returns true if the file asks to be shown with its width and height exchanged, as a phone's
/// often does.
bool is_on_its_side(std::string_view file);

}  // namespace vedette::scenario
