#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "common/net/framing.h"

namespace vedette::web {

enum class Status : std::uint16_t {
  kOk = 200,
  /// Nothing has happened yet. Ask again.
  kNoContent = 204,
  kTemporaryRedirect = 307,
  kBadRequest = 400,
  kUnauthorized = 401,
  kNotFound = 404,
  kMethodNotAllowed = 405,
  kPayloadTooLarge = 413,
  kTooManyRequests = 429,
  kServiceUnavailable = 503,
};

/// How a body is compressed.
enum class Encoding : std::uint8_t { kIdentity, kGzip, kDeflate };

struct Request {
  /// The address that it came from.
  std::string peer;
  bool is_post = false;
  /// GET or HEAD.
  bool is_read = false;
  std::string path{};
  /// What follows the question mark.
  std::string query{};
  /// From the Authorization header, which another site's page cannot make a browser send.
  std::string code{};
  Encoding accepted_encoding = Encoding::kIdentity;
  std::string body{};
};

struct Response {
  Status status = Status::kOk;
  std::string type = "text/plain; charset=utf-8";
  SharedBuffer body = share_bytes("");
  Encoding encoding = Encoding::kIdentity;
  /// What is at its address never changes.
  bool is_lasting = false;
  std::string location{};
};

inline Response text_response(Status status, std::string text) {
  return {.status = status, .body = share_bytes(std::move(text))};
}

inline Response json_response(std::string json) {
  return {.type = "application/json", .body = share_bytes(std::move(json))};
}

/// A request that has been read. If nobody answers it in time, it is answered with kNoContent.
class Exchange {
 public:
  virtual ~Exchange() = default;

  virtual const Request& request() const = 0;
  /// False once it has been answered, or the browser has gone.
  virtual bool is_waiting() const = 0;
  /// Does nothing unless it is waiting.
  virtual void respond(Response response) = 0;
  /// Its code is good. The connection is now paced with that seat's others, and not with its
  /// address's.
  virtual void prove(const std::string& seat) = 0;
};

using ExchangePtr = std::shared_ptr<Exchange>;

}  // namespace vedette::web
