#include "server/publish/slips.h"

#include <fmt/format.h>

#include "common/base/unicode.h"
#include "common/text/html.h"
#include "server/publish/page.h"

namespace vedette::publish {

std::string slips_page(const journal::ControlReply& issued) {
  const Html fallback =
      issued.addresses().empty()
          ? Html{}
          : text_element("p", "If it finds no server, add: --server " + issued.addresses(0),
                         "faint");
  Html html;
  for (const journal::IssuedCode& code : issued.codes()) {
    html += markup(
        "<article>{}{}<p>On the club's network, type:</p>{}{}{}</article>\n",
        text_element("p", issued.campaign(), "campaign"),
        text_element("h2", capitalised(code.seat())),
        text_element("code", fmt::format("{} join {}", code.umpire() ? "vedette-umpire" : "vedette",
                                         code.code())),
        fallback, text_element("p", "This code is your seat. Show it to nobody.", "faint"));
  }
  return whole_page("Invitations to " + issued.campaign(), "slips",
                    markup("<main>{}</main>", html));
}

}  // namespace vedette::publish
