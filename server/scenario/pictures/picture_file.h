#pragma once

#include "proto/wire/setting.pb.h"
#include "server/scenario/files/attachments.h"

namespace vedette::scenario {

/// Describes the picture as `clean_picture` leaves it, without decoding its pixels. Throws a
/// Failure unless it is a PNG or a JPEG within the limits.
wire::Backdrop describe_picture(const Attachment& picture);
/// Decodes all of it too, which for the largest takes a second.
void check_picture_is_whole(const Attachment& picture);

/// A stored setting may have the hash that its picture had before it was cleaned. Clients are told
/// the hash of the bytes that they are sent.
wire::Setting with_picture_hash(wire::Setting setting, std::string_view picture);

}  // namespace vedette::scenario
