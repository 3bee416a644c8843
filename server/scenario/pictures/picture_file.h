#pragma once

#include "proto/wire/setting.pb.h"
#include "server/scenario/files/attachments.h"

namespace vedette::scenario {

/// Describes the picture as `clean_picture` leaves it, without decoding its pixels. Throws a
/// Failure unless it is a PNG or a JPEG within the limits.
wire::Backdrop describe_picture(const Attachment& picture);
/// Decodes the whole picture, and throws a Failure if it is damaged. The largest takes a second.
void check_picture_is_whole(const Attachment& picture);

/// Returns the setting with the hash of the picture that clients are sent. A stored setting may
/// have the hash that its picture had before it was cleaned.
wire::Setting with_picture_hash(wire::Setting setting, std::string_view picture);

}  // namespace vedette::scenario
