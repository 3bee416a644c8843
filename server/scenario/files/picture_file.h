#pragma once

#include "proto/wire/setting.pb.h"
#include "server/scenario/files/attachments.h"

namespace vedette::scenario {

/// Each throws a Failure unless it is a PNG or a JPEG within the limits.

/// From the start of the file alone.
wire::Backdrop describe_picture(const Attachment& picture);
/// Decodes all of it, which for the largest takes a second.
void check_picture_is_whole(const Attachment& picture);

}  // namespace vedette::scenario
