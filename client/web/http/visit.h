#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include <boost/asio/ip/tcp.hpp>

#include "client/web/http/exchange.h"
#include "client/web/http/pace.h"
#include "common/net/asio.h"

namespace vedette::web {

/// A browser's connection, on which requests are read and answered in turn. It lives until it
/// closes.
class Visit {
 public:
  virtual ~Visit() = default;

  virtual const std::string& peer() const = 0;
  virtual bool is_proven() const = 0;
  virtual bool is_open() const = 0;
  virtual void close() = 0;
};

/// Speaks HTTP, or with a certificate HTTPS. It keeps Beast, which is slow to compile, in one file.
class Door {
 public:
  struct Keys {
    std::filesystem::path certificate;
    std::filesystem::path key;
  };
  using Handler = std::function<void(const ExchangePtr&)>;

  /// Throws a Failure if the keys cannot be used.
  Door(const std::optional<Keys>& keys, Handler handler);
  ~Door();
  Door(const Door&) = delete;
  Door& operator=(const Door&) = delete;

  std::shared_ptr<Visit> admit(asio::ip::tcp::socket socket, std::string peer);
  void tidy_up();

  struct Shared;

 private:
  std::unique_ptr<Shared> shared_;
};

}  // namespace vedette::web
