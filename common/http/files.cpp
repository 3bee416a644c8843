#include "common/http/files.h"

#include <zlib.h>

#include "common/base/failure.h"
#include "common/base/files.h"
#include "common/crypto/digest.h"
#include "common/text/html.h"

namespace vedette::web {
namespace {

constexpr std::string_view kPage = R"html(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover, interactive-widget=resizes-content">
<meta name="theme-color" content="#2f2920"><title>{1}</title>
<link rel="icon" href="data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Crect width='16' height='16' rx='3' fill='%232f2920'/%3E%3Cpath d='M4 4l4 8 4-8' fill='none' stroke='%23eee3c0' stroke-width='2'/%3E%3C/svg%3E">
<link rel="stylesheet" href="{0}.css"><script defer src="{0}.js"></script></head>
<body data-version="{0}" {2}><div id="root"></div>
<noscript>Vedette needs JavaScript.</noscript></body></html>
)html";

std::string deflated(std::string_view text) {
  uLongf size = ::compressBound(text.size());
  std::string bytes(size, '\0');
  ensure(::compress(reinterpret_cast<Bytef*>(bytes.data()), &size,
                    reinterpret_cast<const Bytef*>(text.data()), text.size()) == Z_OK,
         "the page can be compressed");
  bytes.resize(size);
  return bytes;
}

}  // namespace

Files::Files(std::span<const EmbeddedFile> bundle, std::string_view title, const Html& attributes) {
  ensure(bundle.size() == 2, "a page has a script and a style");
  const EmbeddedFile& script = bundle.front();
  const EmbeddedFile& style = bundle.back();
  version_ =
      to_hex(sha256(fmt::format("{}{}", script.text, style.text)).substr(0, sizeof(std::uint64_t)));
  add("/", "text/html; charset=utf-8", markup(kPage, version_, title, attributes).str());
  add("/version", "text/plain", version_);
  add(fmt::format("/{}.js", version_), "text/javascript; charset=utf-8", script.text);
  add(fmt::format("/{}.css", version_), "text/css; charset=utf-8", style.text);
}

Response Files::respond_to(const Request& request) const {
  const auto found = files_.find(request.path);
  if (found == files_.end() || request.is_post) {
    return text_response(Status::kNotFound, "There is nothing at that address.");
  }
  const File& file = found->second;
  return {.type = std::string{file.type},
          .body = request.takes_deflate ? file.deflated : file.text,
          .is_deflated = request.takes_deflate,
          .is_lasting = request.path.find(version_) != std::string::npos};
}

void Files::add(const std::string& path, std::string_view type, std::string_view text) {
  files_[path] = {type, make_piece(std::string{text}), make_piece(deflated(text))};
}

}  // namespace vedette::web
