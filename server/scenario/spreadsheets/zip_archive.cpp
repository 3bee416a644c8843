#include "server/scenario/spreadsheets/zip_archive.h"

#include <algorithm>
#include <array>

#include <minizip/unzip.h>

#include "common/base/failure.h"

namespace vedette::scenario {
namespace {

ZipArchive::Cursor& cursor_of(void* stream) {
  return *static_cast<ZipArchive::Cursor*>(stream);
}

uLong read_at_cursor(void* /*opaque*/, void* stream, void* buffer, uLong size) {
  ZipArchive::Cursor& cursor = cursor_of(stream);
  const std::size_t count = cursor.bytes.copy(static_cast<char*>(buffer), size, cursor.offset);
  cursor.offset += count;
  return static_cast<uLong>(count);
}

long move_cursor(void* /*opaque*/, void* stream, ZPOS64_T offset, int origin) {
  ZipArchive::Cursor& cursor = cursor_of(stream);
  const std::size_t from_start = origin == ZLIB_FILEFUNC_SEEK_CUR ? cursor.offset : 0;
  const std::size_t base = origin == ZLIB_FILEFUNC_SEEK_END ? cursor.bytes.size() : from_start;
  if (offset > cursor.bytes.size() - base) {
    return -1;
  }
  cursor.offset = base + static_cast<std::size_t>(offset);
  return 0;
}

unzFile open_at_cursor(ZipArchive::Cursor& cursor) {
  zlib_filefunc64_def functions{};
  functions.opaque = &cursor;
  functions.zopen64_file = [](void* opaque, const void* /*name*/, int /*mode*/) { return opaque; };
  functions.zread_file = read_at_cursor;
  functions.zseek64_file = move_cursor;
  functions.ztell64_file = [](void* /*opaque*/, void* stream) -> ZPOS64_T {
    return cursor_of(stream).offset;
  };
  functions.zclose_file =
      functions.zerror_file = [](void* /*opaque*/, void* /*stream*/) { return 0; };
  return ::unzOpen2_64("", &functions);
}

}  // namespace

ZipArchive::ZipArchive(std::string_view bytes, std::string file)
    : file_(std::move(file)), cursor_{bytes}, zip_(open_at_cursor(cursor_), &::unzClose) {
  if (!zip_) {
    fail_as_damaged();
  }
}

Strings ZipArchive::names() {
  Strings names;
  for (int status = ::unzGoToFirstFile(zip_.get()); status == UNZ_OK;
       status = ::unzGoToNextFile(zip_.get())) {
    std::array<char, 256> name{};
    ::unzGetCurrentFileInfo64(zip_.get(), nullptr, name.data(), name.size() - 1, nullptr, 0,
                              nullptr, 0);
    names.emplace_back(name.data());
  }
  return names;
}

bool ZipArchive::has(const std::string& name) {
  constexpr int kInAnyCase = 2;
  return ::unzLocateFile(zip_.get(), name.c_str(), kInAnyCase) == UNZ_OK;
}

std::string ZipArchive::unpack(const std::string& name) {
  if (!has(name) || ::unzOpenCurrentFile(zip_.get()) != UNZ_OK) {
    fail_as_damaged();
  }
  // The size that an archive announces may be false, so the bytes are counted as they come.
  std::string bytes;
  std::array<char, 16 * limits::kKibibyte> buffer{};
  while (const int count = ::unzReadCurrentFile(zip_.get(), buffer.data(), buffer.size())) {
    if (count < 0) {
      fail_as_damaged();
    }
    unpacked_ += static_cast<std::size_t>(count);
    if (unpacked_ > kMaxUnpackedBytes) {
      throw Failure(
          "{} unpacks to more than the limit of {} MiB. Copy the army into a workbook of its own.",
          file_, kMaxUnpackedBytes / limits::kMebibyte);
    }
    bytes.append(buffer.data(), static_cast<std::size_t>(count));
  }
  if (::unzCloseCurrentFile(zip_.get()) != UNZ_OK) {
    fail_as_damaged();
  }
  return bytes;
}

void ZipArchive::fail_as_damaged() const {
  throw Failure("{} is damaged, cut short or locked with a password. Save it again without one.",
                file_);
}

}  // namespace vedette::scenario
