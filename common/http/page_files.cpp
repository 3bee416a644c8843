#include "common/http/page_files.h"

#include <array>
#include <memory>

#define ZLIB_CONST
#include <zlib.h>

#include "common/base/failure.h"
#include "common/crypto/digest.h"
#include "common/formats/html.h"
#include "common/platform/files.h"

namespace vedette::web {
namespace {

constexpr std::string_view kPage = R"html(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover, interactive-widget=resizes-content">
<meta name="theme-color" content="#2f2920"><title>{1}</title>
<link rel="manifest" href="manifest.json"><link rel="apple-touch-icon" href="icon.png">
<link rel="icon" href="data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Crect width='16' height='16' rx='3' fill='%232f2920'/%3E%3Cpath d='M4 4l4 8 4-8' fill='none' stroke='%23eee3c0' stroke-width='2'/%3E%3C/svg%3E">
<link rel="stylesheet" href="{0}.css"><script defer src="{0}.js"></script></head>
<body data-version="{0}" {2}><div id="root"></div>
<noscript>Vedette needs JavaScript.</noscript></body></html>
)html";

/// The icon opens a browser's tab, since an app of its own would not share the seats that it
/// stores.
constexpr std::string_view kManifest =
    R"({"name":"Vedette","start_url":".","display":"browser","background_color":"#f7f2e6","icons":[{"src":"icon.png","sizes":"192x192","type":"image/png","purpose":"any maskable"}]})";

/// The build puts the icon here in hexadecimal.
constexpr std::array kIconFiles{
#include "common/home_icon.inc"
};

/// The two encodings differ only in what is wrapped round the same stream.
std::string compressed(std::string_view text, Encoding encoding) {
  constexpr int kGzipWrapper = 16;
  z_stream stream{};
  ensure(deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED,
                      MAX_WBITS + (encoding == Encoding::kGzip ? kGzipWrapper : 0), MAX_MEM_LEVEL,
                      Z_DEFAULT_STRATEGY) == Z_OK,
         "zlib can start");
  const std::unique_ptr<z_stream, decltype(&::deflateEnd)> owner{&stream, &::deflateEnd};
  std::string bytes(::deflateBound(&stream, static_cast<uInt>(text.size())), '\0');
  stream.next_in = reinterpret_cast<const Bytef*>(text.data());
  stream.avail_in = static_cast<uInt>(text.size());
  stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
  stream.avail_out = static_cast<uInt>(bytes.size());
  ensure(::deflate(&stream, Z_FINISH) == Z_STREAM_END, "the page can be compressed");
  bytes.resize(stream.total_out);
  return bytes;
}

}  // namespace

PageFiles::PageFiles(std::span<const EmbeddedFile> bundle, std::string_view title,
                     const Html& attributes) {
  ensure(bundle.size() == 2, "a page has a script and a style");
  const EmbeddedFile& script = bundle.front();
  const EmbeddedFile& style = bundle.back();
  version_ =
      to_hex(sha256(fmt::format("{}{}", script.text, style.text)).substr(0, sizeof(std::uint64_t)));
  add("/", "text/html; charset=utf-8", markup(kPage, version_, title, attributes).str());
  add("/manifest.json", "application/manifest+json", kManifest);
  add("/icon.png", "image/png", from_hex(kIconFiles.front().text).value());
  add("/version", "text/plain", version_);
  add(fmt::format("/{}.js", version_), "text/javascript; charset=utf-8", script.text);
  add(fmt::format("/{}.css", version_), "text/css; charset=utf-8", style.text);
}

Response PageFiles::respond_to(const Request& request) const {
  const auto found = files_.find(request.path);
  if (found == files_.end() || request.is_post) {
    return text_response(Status::kNotFound, "There is nothing at that address.");
  }
  const File& file = found->second;
  return {.type = std::string{file.type},
          .body = file.bodies.at(request.accepted_encoding),
          .encoding = request.accepted_encoding,
          .is_immutable = request.path.find(version_) != std::string::npos};
}

void PageFiles::add(const std::string& path, std::string_view type, std::string_view text) {
  files_[path] = {type,
                  {{Encoding::kIdentity, share_bytes(std::string{text})},
                   {Encoding::kGzip, share_bytes(compressed(text, Encoding::kGzip))},
                   {Encoding::kDeflate, share_bytes(compressed(text, Encoding::kDeflate))}}};
}

}  // namespace vedette::web
