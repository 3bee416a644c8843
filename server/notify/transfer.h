#pragma once

#include <memory>
#include <stop_token>
#include <string>

#include <curl/curl.h>

#include "common/base/words.h"
#include "common/platform/system_headers.h"

namespace vedette::notify {

using CurlHandle = std::unique_ptr<CURL, decltype(&curl_easy_cleanup)>;
using CurlList = std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)>;

/// Prepares a transfer that gives up after 15 seconds, or once it is stopped. `stop` must outlive
/// it.
CurlHandle new_transfer(const std::string& url, const std::stop_token& stop);
CurlList curl_list(const Strings& items);

}  // namespace vedette::notify
