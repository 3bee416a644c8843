#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "common/net/framing.h"

namespace vedette::web {

enum class Status : std::uint16_t {
  kOk = 200,
  /// A long poll ends with this if nothing has happened, and the page asks again.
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

/// Says how a body is compressed.
enum class Encoding : std::uint8_t { kIdentity, kGzip, kDeflate };

struct Request {
  /// This is the address that the request came from.
  std::string peer;
  bool is_post = false;
  /// True for GET and HEAD.
  bool is_read = false;
  std::string path{};
  /// The query is what follows the question mark.
  std::string query{};
  /// The code comes from the Authorization header, which another site's page cannot make a browser
  /// send.
  std::string code{};
  Encoding accepted_encoding = Encoding::kIdentity;
  std::string body{};
};

struct Response {
  Status status = Status::kOk;
  std::string type = "text/plain; charset=utf-8";
  SharedBuffer body = share_bytes("");
  Encoding encoding = Encoding::kIdentity;
  /// True if what is at this address never changes, so that browsers may cache it.
  bool is_immutable = false;
  std::string location{};
};

inline Response text_response(Status status, std::string text) {
  return {.status = status, .body = share_bytes(std::move(text))};
}

inline Response json_response(std::string json) {
  return {.type = "application/json", .body = share_bytes(std::move(json))};
}

/// A request that has been read, and the means to answer it. If nobody does in time, it is answered
/// with kNoContent.
class HttpExchange {
 public:
  virtual ~HttpExchange() = default;

  virtual const Request& request() const = 0;
  /// False once it has been answered, or the browser has gone.
  virtual bool is_waiting() const = 0;
  /// Does nothing unless it is waiting.
  virtual void respond(Response response) = 0;
  /// Records that the request's code is good. The connection then shares its seat's rate limit, and
  /// not its address's.
  virtual void prove(const std::string& seat) = 0;
};

using HttpExchangePtr = std::shared_ptr<HttpExchange>;

}  // namespace vedette::web
