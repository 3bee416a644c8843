#include "server/scenario/pictures/picture_file.h"

#include <memory>
#include <vector>

#include <png.h>
#include <turbojpeg.h>

#include "common/base/failure.h"
#include "common/base/geometry.h"
#include "common/base/limits.h"
#include "common/crypto/digest.h"
#include "server/scenario/pictures/picture_cleaning.h"

namespace vedette::scenario {
namespace {

/// This says how much of a picture's file to decode.
enum class DecodeDepth : std::uint8_t { kHeader, kWhole };

const unsigned char* bytes_of(const Attachment& picture) {
  return reinterpret_cast<const unsigned char*>(picture.bytes.data());
}

Failure damaged(const Attachment& picture) {
  return Failure("{} is damaged or cut short. Open it in a paint program, and save it again.",
                 picture.file);
}

Size within_limit(const Attachment& picture, std::int64_t width, std::int64_t height) {
  if (std::max(width, height) > limits::kPictureSide) {
    throw Failure(
        "{} is {} by {} pixels, and the limit is {} a side. Shrink it in a paint program.",
        picture.file, width, height, limits::kPictureSide);
  }
  return {static_cast<int>(width), static_cast<int>(height)};
}

Size read_png(const Attachment& picture, DecodeDepth depth) {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  const std::unique_ptr<png_image, decltype(&::png_image_free)> owner{&image, &::png_image_free};
  if (::png_image_begin_read_from_memory(&image, bytes_of(picture), picture.bytes.size()) == 0) {
    throw damaged(picture);
  }
  const Size size = within_limit(picture, image.width, image.height);
  image.format = PNG_FORMAT_GRAY;
  std::vector<unsigned char> pixels(
      depth == DecodeDepth::kWhole ? std::size_t{image.width} * image.height : 0);
  if (depth == DecodeDepth::kWhole &&
      ::png_image_finish_read(&image, nullptr, pixels.data(), 0, nullptr) == 0) {
    throw damaged(picture);
  }
  return size;
}

/// Some scanners pad the data, which spoils no pixel. The library tells its warnings apart only by
/// their text, and keeps the first unless an error follows.
bool found_only_padding(void* reader) {
  return std::string_view{::tjGetErrorStr2(reader)}.find("extraneous bytes") !=
         std::string_view::npos;
}

Size read_jpeg(const Attachment& picture, DecodeDepth depth) {
  constexpr std::string_view kEndOfImage = "\xFF\xD9";
  const std::unique_ptr<void, decltype(&::tjDestroy)> reader{::tjInitDecompress(), &::tjDestroy};
  int width = 0;
  int height = 0;
  int sampling = 0;
  const auto length = static_cast<std::uint32_t>(picture.bytes.size());
  int colours = 0;
  if (::tjDecompressHeader3(reader.get(), bytes_of(picture), length, &width, &height, &sampling,
                            &colours) != 0 &&
      (width <= 0 || ::tjGetErrorCode(reader.get()) == TJERR_FATAL)) {
    throw damaged(picture);
  }
  const Size size = within_limit(picture, width, height);
  // The smallest scale reads all of the file just the same.
  const Size small{(width + 7) / 8, (height + 7) / 8};
  const bool is_for_print = colours == TJCS_CMYK || colours == TJCS_YCCK;
  std::vector<unsigned char> pixels(static_cast<std::size_t>(4 * small.width * small.height));
  const auto decodes = [&] {
    return ::tjDecompress2(reader.get(), bytes_of(picture), length, pixels.data(), small.width, 0,
                           small.height, is_for_print ? TJPF_CMYK : TJPF_GRAY,
                           TJFLAG_LIMITSCANS) == 0 ||
           (found_only_padding(reader.get()) && picture.bytes.ends_with(kEndOfImage));
  };
  if (width == 0 || (depth == DecodeDepth::kWhole && !decodes())) {
    throw damaged(picture);
  }
  return size;
}

/// The clean copy is the one that is checked, since it is the one that is shown.
Attachment clean_copy_of(const Attachment& picture) {
  if (picture.bytes.size() > limits::kPictureBytes) {
    throw Failure("{} is larger than the limit of {} MiB.", picture.file,
                  limits::kPictureBytes / limits::kMebibyte);
  }
  if (!is_png(picture.bytes) && !is_jpeg(picture.bytes)) {
    throw Failure(
        "{} is not a PNG or a JPEG. Open it in a paint program, and save it as one of those.",
        picture.file);
  }
  return {picture.file, clean_picture(picture.bytes)};
}

Size read_picture(const Attachment& picture, DecodeDepth depth) {
  return is_png(picture.bytes) ? read_png(picture, depth) : read_jpeg(picture, depth);
}

}  // namespace

wire::Backdrop describe_picture(const Attachment& picture) {
  const Attachment clean = clean_copy_of(picture);
  const Size size = read_picture(clean, DecodeDepth::kHeader);
  const bool is_turned = is_on_its_side(clean.bytes);
  wire::Backdrop backdrop;
  backdrop.set_hash(sha256(clean.bytes));
  backdrop.set_media_type(is_png(clean.bytes) ? "image/png" : "image/jpeg");
  backdrop.set_width(is_turned ? size.height : size.width);
  backdrop.set_height(is_turned ? size.width : size.height);
  return backdrop;
}

void check_picture_is_whole(const Attachment& picture) {
  read_picture(clean_copy_of(picture), DecodeDepth::kWhole);
}

wire::Setting with_picture_hash(wire::Setting setting, std::string_view picture) {
  if (setting.map().has_picture()) {
    setting.mutable_map()->mutable_picture()->set_hash(sha256(picture));
  }
  return setting;
}

}  // namespace vedette::scenario
