#include "drifttool/sources/blocks.hpp"
#include "drifttool/sources/roots.hpp"
#include "drifttool/value/decode.hpp"
#include "harness.hpp"

namespace drifttool::testing {

TEST_CASE("blocks are found past comments, strings and heredocs") {
  const std::vector<Block> blocks = scan_blocks(R"hcl(# resource "a" "commented" {
/* resource "a" "hidden" {
*/
resource "a" "b" {
  text = "} ${join("}", ["\""])} $${"
  doc  = <<-EOT
    }
    resource "a" "quoted" {
  EOT
}
module m {
  inner { source = "no" }
  source = "./m"
}
)hcl");
  REQUIRE(blocks.size() == 2);
  CHECK(blocks[0].name == "resource.a.b");
  CHECK(blocks[0].line == 4);
  CHECK(blocks[1].name == "module.m");
  CHECK(blocks[1].source == "./m");
}

TEST_CASE("findings point at their block, through local and installed modules") {
  const Sandbox sandbox;
  write_file("env/main.tf", "module \"near\" {\n  source = \"../lib\"\n}\nmodule \"far\" {}\n");
  write_file("lib/things.tf", "\r\n\r\nresource \"acme_thing\" \"a\" {}\r\n");
  write_file("env/.terraform/modules/modules.json", R"({"Modules":[{"Key":"far","Dir":".terraform/modules/far"}]})");
  write_file("env/.terraform/modules/far/main.tf", "resource \"acme_thing\" \"a\" {}\n");
  Words changes;
  for (const char* address :
       {R"(module.near["k"].acme_thing.a[0])", "module.far.acme_thing.a", "module.far.acme_thing.gone"})
    changes.push_back(update(address, "{}", R"({"a":1})"));
  write_file("env/plan.json",
             plan_of(changes, R"(,"configuration":{"root_module":{"module_calls":{"near":{"source":"../lib"}}}})"));
  const Value found = report_of("", {"env/plan.json"})["plans"].at(0)["changes"];
  CHECK(encode_json(found.at(0)["location"]) == R"({"file":"lib/things.tf","line":3})");
  CHECK(encode_json(found.at(1)["location"]) == R"({"file":"env/.terraform/modules/far/main.tf","line":1})");
  CHECK(encode_json(found.at(2)["location"]) == R"({"file":"env/main.tf","line":4})");
}

TEST_CASE("a changed file leads to the root modules that use it") {
  const Sandbox sandbox;
  write_file("envs/prod/main.tf", R"(module "app" { source = "../../modules/app/" })");
  write_file("envs/dev/main.tf.json", R"({"module":{"db":{"source":"../../modules/db"}}})");
  write_file("modules/app/main.tf", R"(module "db" { source = "../db" })");
  write_file("modules/db/main.tf", "");
  CHECK(root_modules_of({"modules/db/main.tf"}) == Words{"envs/dev", "envs/prod"});
  CHECK(root_modules_of({"modules/app/deleted.tftpl"}) == Words{"envs/prod"});
  CHECK(root_modules_of({"envs/dev/", "envs/dev/x.tfvars"}) == Words{"envs/dev"});
  CHECK(root_modules_of({"."}) == Words{"envs/dev", "envs/prod"});
  for (const char* typo : {"envs/prod/typo", "envs/prod/x.eu", "envs/prod/typo/main.tf"})
    CHECK_THROWS(root_modules_of({typo}));

  write_file("envs/stage/main.tf", "");
  std::filesystem::create_symlink("../../modules/app/main.tf", "envs/stage/common.tf");
  CHECK(root_modules_of({"modules/app/main.tf"}) == Words{"envs/prod", "envs/stage"});
}

}  // namespace drifttool::testing
