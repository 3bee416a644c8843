#include "common/formats/html.h"

#include <string>

#include "tests/support/testing.h"

namespace vedette::test {
namespace {

TEST(Html, TextIsEscapedWhereverItGoesAndMarkupOnlyOnce) {
  const std::string name = R"(<b a='1'>"&)";
  EXPECT_EQ(
      markup(R"(<p title="{0}">{0} {1:.1f}{2}</p>)", name, 0.25, text_element("i", "<")).str(),
      R"(<p title="&#60;b a=&#39;1&#39;&#62;&#34;&#38;">&#60;b a=&#39;1&#39;&#62;&#34;&#38; 0.2<i>&#60;</i></p>)");
  EXPECT_EQ(Html::json(R"(["</script>"])").str(), R"(["\u003c/script>"])");
}

}  // namespace
}  // namespace vedette::test
