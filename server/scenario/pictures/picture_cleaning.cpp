#include "server/scenario/pictures/picture_cleaning.h"

#include <algorithm>
#include <array>
#include <memory>
#include <optional>

#include <libexif/exif-data.h>
#include <zlib.h>

#include "common/protocol/repeated.h"

namespace vedette::scenario {
namespace {
using namespace std::string_view_literals;

constexpr std::string_view kPngSignature = "\x89PNG\r\n\x1A\n";
constexpr std::string_view kJpegSignature = "\xFF\xD8";
constexpr std::string_view kExifLabel = "Exif\0\0"sv;
/// Exif numbers the eight orientations from 1, and the last four are sideways.
constexpr int kUpright = 1;
constexpr int kFirstSideways = 5;
constexpr int kLastOrientation = 8;

/// A picture's file without its metadata, and the orientation that was found in it.
struct CleanPicture {
  std::string bytes;
  /// The first Exif block before the pixels decides, as it does in a browser.
  std::optional<int> orientation{};
};

/// Removes that many bytes from the front, or as many as there are, and returns them.
std::string_view take_bytes(std::string_view& bytes, std::size_t count) {
  const std::string_view taken = bytes.substr(0, count);
  bytes.remove_prefix(taken.size());
  return taken;
}

std::size_t from_big_endian(std::string_view bytes) {
  std::size_t number = 0;
  for (const char byte : bytes) {
    number = number << 8U | static_cast<unsigned char>(byte);
  }
  return number;
}

std::string to_big_endian(std::size_t number, std::size_t width) {
  std::string bytes;
  while (width-- > 0) {
    bytes += static_cast<char>(number >> 8U * width);
  }
  return bytes;
}

int orientation_in(std::string_view exif) {
  const std::string labelled = std::string{kExifLabel}.append(exif);
  const std::unique_ptr<ExifData, decltype(&::exif_data_unref)> tags{
      ::exif_data_new_from_data(reinterpret_cast<const unsigned char*>(labelled.data()),
                                static_cast<unsigned>(labelled.size())),
      &::exif_data_unref};
  const ExifEntry* tag =
      tags ? ::exif_content_get_entry(tags->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
  const int orientation = tag != nullptr && tag->size >= sizeof(ExifShort)
                              ? ::exif_get_short(tag->data, ::exif_data_get_byte_order(tags.get()))
                              : kUpright;
  return orientation > kUpright && orientation <= kLastOrientation ? orientation : kUpright;
}

/// Records the block's orientation, and returns a block with that tag alone, or nothing if none is
/// needed.
std::string reduce_exif(std::string_view exif, CleanPicture& picture) {
  // These are a big-endian header, a directory of one entry, and that entry's tag, type and count.
  constexpr std::string_view kBeforeValue = "MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01"sv;
  constexpr std::string_view kAfterValue = "\0\0\0\0\0\0"sv;
  if (picture.orientation) {
    return "";
  }
  picture.orientation = orientation_in(exif);
  if (picture.orientation == kUpright) {
    return "";
  }
  return std::string{kBeforeValue}
      .append(to_big_endian(static_cast<std::size_t>(*picture.orientation), 2))
      .append(kAfterValue);
}

std::string png_chunk(std::string_view type, std::string_view data) {
  const std::string body = std::string{type}.append(data);
  return to_big_endian(data.size(), 4) + body +
         to_big_endian(::crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size()), 4);
}

CleanPicture clean_png(std::string_view file) {
  constexpr auto kPixelsAndColours = std::to_array<std::string_view>(
      {"IHDR", "PLTE", "IDAT", "tRNS", "gAMA", "cHRM", "sRGB", "iCCP", "cICP", "sBIT"});
  // A chunk has a length and a type before its data, and a checksum after.
  constexpr std::size_t kHeaderBytes = 8;
  constexpr std::size_t kChecksumBytes = 4;
  CleanPicture picture{std::string{take_bytes(file, kPngSignature.size())}};
  while (file.size() >= kHeaderBytes) {
    const std::size_t length = std::min(from_big_endian(file.substr(0, 4)), file.size());
    const std::string_view type = file.substr(4, 4);
    const std::string_view chunk = take_bytes(file, kHeaderBytes + length + kChecksumBytes);
    if (type == "IEND") {
      picture.bytes += png_chunk(type, "");
      break;
    }
    if (type == "IDAT") {
      picture.orientation = picture.orientation.value_or(kUpright);
    }
    if (contains(kPixelsAndColours, type)) {
      picture.bytes += chunk;
    } else if (type == "eXIf") {
      const std::string exif = reduce_exif(chunk.substr(kHeaderBytes, length), picture);
      picture.bytes += exif.empty() ? "" : png_chunk(type, exif);
    }
  }
  return picture;
}

/// A marker is the byte 0xFF and one of these codes.
namespace jpeg_marker {
constexpr unsigned char kFirstFrame = 0xC0;
constexpr unsigned char kLastSequentialFrame = 0xC1;
constexpr unsigned char kFirstRestart = 0xD0;
constexpr unsigned char kImageStart = 0xD8;
constexpr unsigned char kImageEnd = 0xD9;
constexpr unsigned char kScan = 0xDA;
constexpr unsigned char kJfif = 0xE0;
constexpr unsigned char kExif = 0xE1;
constexpr unsigned char kColourProfile = 0xE2;
constexpr unsigned char kAdobe = 0xEE;
constexpr unsigned char kPadding = 0xFF;
}  // namespace jpeg_marker

/// Removes and returns all that comes before the next segment, or before the end of the image.
std::string_view take_until_segment(std::string_view& file) {
  using namespace jpeg_marker;
  for (std::size_t index = file.find('\xFF'); index < file.size() - 1;
       index = file.find('\xFF', index + 1)) {
    const auto code = static_cast<unsigned char>(file[index + 1]);
    if (code >= kFirstFrame && code != kPadding && (code < kFirstRestart || code > kImageStart)) {
      return take_bytes(file, index);
    }
  }
  return take_bytes(file, file.size());
}

/// Returns what is to be kept of a segment's data, which is empty if the whole segment is to go.
std::string reduce_segment(unsigned char code, std::string_view data, CleanPicture& picture) {
  using namespace jpeg_marker;
  // JFIF's and Adobe's segments say how the colours are encoded. The first may have a thumbnail.
  constexpr std::string_view kPlainJfif = "JFIF\0\x01\x01\0\0\x01\0\x01\0\0"sv;
  constexpr std::size_t kAdobeBytes = 12;
  if (code == kJfif && data.starts_with("JFIF\0"sv)) {
    return std::string{kPlainJfif};
  }
  if (code == kAdobe && data.starts_with("Adobe")) {
    return std::string{data.substr(0, kAdobeBytes)};
  }
  if (code == kExif && data.starts_with(kExifLabel)) {
    const std::string exif = reduce_exif(data.substr(kExifLabel.size()), picture);
    return exif.empty() ? "" : std::string{kExifLabel} + exif;
  }
  const bool is_profile = code == kColourProfile && data.starts_with("ICC_PROFILE\0"sv);
  return code < kJfif || is_profile ? std::string{data} : "";
}

CleanPicture clean_jpeg(std::string_view file) {
  using namespace jpeg_marker;
  // A sequential scan has every coefficient. Some phones write zeros here, which decoders warn of.
  constexpr std::string_view kAllCoefficients = "\0\x3F\0"sv;
  CleanPicture picture{std::string{take_bytes(file, kJpegSignature.size())}};
  bool is_sequential = false;
  for (take_until_segment(file); !file.empty();) {
    const std::string_view marker = take_bytes(file, 2);
    const auto code = static_cast<unsigned char>(marker.back());
    if (code == kImageEnd) {
      picture.bytes += marker;
      break;
    }
    // The length counts its own two bytes.
    const std::size_t length = std::max<std::size_t>(from_big_endian(take_bytes(file, 2)), 2);
    std::string data = reduce_segment(code, take_bytes(file, length - 2), picture);
    const std::string_view following = take_until_segment(file);
    if (data.empty()) {
      continue;
    }
    is_sequential = is_sequential || code <= kLastSequentialFrame;
    if (code == kScan && is_sequential && data.size() > kAllCoefficients.size()) {
      data.replace(data.size() - kAllCoefficients.size(), std::string::npos, kAllCoefficients);
    }
    picture.bytes.append(marker).append(to_big_endian(data.size() + 2, 2)).append(data);
    if (code == kScan) {
      picture.bytes += following;
      picture.orientation = picture.orientation.value_or(kUpright);
    }
  }
  // A file with nothing to keep must still be told from one that is no JPEG.
  if (picture.bytes == kJpegSignature) {
    picture.bytes += {'\xFF', static_cast<char>(kImageEnd)};
  }
  return picture;
}

CleanPicture clean_png_or_jpeg(std::string_view file) {
  if (is_png(file)) {
    return clean_png(file);
  }
  return is_jpeg(file) ? clean_jpeg(file) : CleanPicture{};
}

}  // namespace

bool is_png(std::string_view file) {
  // The rest of the signature shows whether the file was damaged on its way.
  return file.starts_with(kPngSignature.substr(0, 4));
}

bool is_jpeg(std::string_view file) {
  return file.starts_with("\xFF\xD8\xFF");
}

std::string clean_picture(std::string_view file) {
  return clean_png_or_jpeg(file).bytes;
}

bool is_on_its_side(std::string_view file) {
  return clean_png_or_jpeg(file).orientation >= kFirstSideways;
}

}  // namespace vedette::scenario
