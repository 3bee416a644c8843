#include "server/notify/transfer.h"

namespace vedette::notify {
namespace {

constexpr long kSecondsAllowed = 15;

int check_for_stop(const std::stop_token* stop, curl_off_t /*to_get*/, curl_off_t /*got*/,
                   curl_off_t /*to_send*/, curl_off_t /*sent*/) {
  return stop->stop_requested() ? 1 : 0;
}

}  // namespace

CurlHandle new_transfer(const std::string& url, const std::stop_token& stop) {
  CurlHandle handle{::curl_easy_init(), &curl_easy_cleanup};
  ::curl_easy_setopt(handle.get(), CURLOPT_URL, url.c_str());
  ::curl_easy_setopt(handle.get(), CURLOPT_TIMEOUT, kSecondsAllowed);
  ::curl_easy_setopt(handle.get(), CURLOPT_NOSIGNAL, 1L);
  ::curl_easy_setopt(handle.get(), CURLOPT_NOPROGRESS, 0L);
  ::curl_easy_setopt(handle.get(), CURLOPT_XFERINFOFUNCTION, check_for_stop);
  ::curl_easy_setopt(handle.get(), CURLOPT_XFERINFODATA, &stop);
  return handle;
}

CurlList curl_list(const Strings& items) {
  CurlList list{nullptr, &curl_slist_free_all};
  for (const std::string& item : items) {
    list.reset(::curl_slist_append(list.release(), item.c_str()));
  }
  return list;
}

}  // namespace vedette::notify
