#include "server/scenario/files/picture_file.h"

#include <memory>
#include <vector>

#include <libexif/exif-data.h>
#include <png.h>
#include <turbojpeg.h>

#include "common/base/failure.h"
#include "common/base/geometry.h"
#include "common/base/limits.h"
#include "common/crypto/digest.h"

namespace vedette::scenario {
namespace {

enum class Depth : std::uint8_t { kHeader, kWhole };

const unsigned char* bytes_of(const Attachment& picture) {
  return reinterpret_cast<const unsigned char*>(picture.bytes.data());
}

bool is_png(const Attachment& picture) {
  return picture.bytes.starts_with("\x89PNG");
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

Size read_png(const Attachment& picture, Depth depth) {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  const std::unique_ptr<png_image, decltype(&::png_image_free)> owner{&image, &::png_image_free};
  if (::png_image_begin_read_from_memory(&image, bytes_of(picture), picture.bytes.size()) == 0) {
    throw damaged(picture);
  }
  const Size size = within_limit(picture, image.width, image.height);
  image.format = PNG_FORMAT_GRAY;
  std::vector<unsigned char> pixels(depth == Depth::kWhole ? std::size_t{image.width} * image.height
                                                           : 0);
  if (depth == Depth::kWhole &&
      ::png_image_finish_read(&image, nullptr, pixels.data(), 0, nullptr) == 0) {
    throw damaged(picture);
  }
  return size;
}

/// A phone saves a photograph as its sensor lay, with a note of how browsers are to turn it.
bool is_on_its_side(const Attachment& picture) {
  constexpr int kFirstSidewaysTurn = 5;
  const std::unique_ptr<ExifData, decltype(&::exif_data_unref)> notes{
      ::exif_data_new_from_data(bytes_of(picture), static_cast<unsigned>(picture.bytes.size())),
      &::exif_data_unref};
  const ExifEntry* turn =
      notes ? ::exif_content_get_entry(notes->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
  return turn != nullptr && turn->size >= sizeof(ExifShort) &&
         ::exif_get_short(turn->data, ::exif_data_get_byte_order(notes.get())) >=
             kFirstSidewaysTurn;
}

Size read_jpeg(const Attachment& picture, Depth depth) {
  const std::unique_ptr<void, decltype(&::tjDestroy)> reader{::tjInitDecompress(), &::tjDestroy};
  int width = 0;
  int height = 0;
  int sampling = 0;
  int colours = 0;
  if (::tjDecompressHeader3(reader.get(), bytes_of(picture), picture.bytes.size(), &width, &height,
                            &sampling, &colours) != 0 &&
      (width <= 0 || ::tjGetErrorCode(reader.get()) == TJERR_FATAL)) {
    throw damaged(picture);
  }
  const Size size = within_limit(picture, width, height);
  // The smallest scale reads all of the file just the same.
  const Size small{(width + 7) / 8, (height + 7) / 8};
  const bool is_for_print = colours == TJCS_CMYK || colours == TJCS_YCCK;
  std::vector<unsigned char> pixels(static_cast<std::size_t>(4 * small.width * small.height));
  if (width == 0 ||
      (depth == Depth::kWhole &&
       ::tjDecompress2(reader.get(), bytes_of(picture), picture.bytes.size(), pixels.data(),
                       small.width, 0, small.height, is_for_print ? TJPF_CMYK : TJPF_GRAY,
                       TJFLAG_LIMITSCANS) != 0)) {
    throw damaged(picture);
  }
  return is_on_its_side(picture) ? Size{size.height, size.width} : size;
}

Size read_picture(const Attachment& picture, Depth depth) {
  if (picture.bytes.size() > limits::kPictureBytes) {
    throw Failure("{} is larger than the limit of {} MiB.", picture.file,
                  limits::kPictureBytes / limits::kMebibyte);
  }
  if (!is_png(picture) && !picture.bytes.starts_with("\xFF\xD8\xFF")) {
    throw Failure(
        "{} is not a PNG or a JPEG. Open it in a paint program, and save it as one of those.",
        picture.file);
  }
  return is_png(picture) ? read_png(picture, depth) : read_jpeg(picture, depth);
}

}  // namespace

wire::Backdrop describe_picture(const Attachment& picture) {
  const Size size = read_picture(picture, Depth::kHeader);
  wire::Backdrop backdrop;
  backdrop.set_hash(sha256(picture.bytes));
  backdrop.set_media_type(is_png(picture) ? "image/png" : "image/jpeg");
  backdrop.set_width(size.width);
  backdrop.set_height(size.height);
  return backdrop;
}

void check_picture_is_whole(const Attachment& picture) {
  read_picture(picture, Depth::kWhole);
}

}  // namespace vedette::scenario
