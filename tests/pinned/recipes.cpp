// People store recipe strings in place of levels, so these values must never change.
#include "support/catch.hpp"

#include <mazelib/recipe/build.hpp>
#include <mazelib/recipe/recipe_string.hpp>

#include <cstdint>

namespace recipes_test {
using namespace mazelib;

struct Pin {
  const char* recipe;
  std::uint64_t fingerprint;
  Endpoints ends;
};

constexpr Pin pins[] = {
    {"v1.rect.14x9.42", 0x8416BF17862E45F7, {3, 8}},
    {"v1.rect.14x9.42.kruskal", 0xAD2E577E4B6BAC00, {61, 75}},
    {"v1.rect.14x9.42.prim", 0x01174236FB47596E, {70, 111}},
    {"v1.rect.14x9.42.wilson", 0x387811C0422EC685, {6, 49}},
    {"v1.rect.14x9.42.aldous-broder", 0x0A1A09F328C3EB87, {2, 35}},
    {"v1.rect.14x9.42.hunt-and-kill", 0x4A3ABE4AB4E6105A, {0, 108}},
    {"v1.rect.14x9.42.growing-tree", 0xABF5C532A28BC292, {5, 112}},
    {"v1.rect.14x9.42.eller", 0xC678FAC14F809A77, {22, 57}},
    {"v1.rect.14x9.42.sidewinder", 0x7344D6E3BDB4E594, {119, 120}},
    {"v1.rect.14x9.42.binary-tree", 0x38EDBF45653FC3FF, {119, 125}},
    {"v1.rect.14x9.42.division", 0xA4E167CC7653A6E8, {6, 55}},
    {"v1.hex.14x9.42", 0x2282AA57E39A5D1E, {0, 3}},
    {"v1.hex.14x9.42.kruskal", 0xD8174C8F73F65BD8, {2, 115}},
    {"v1.hex.14x9.42.prim", 0x82AF25CEB0091262, {13, 101}},
    {"v1.hex.14x9.42.wilson", 0x99FFED9EF66530C5, {84, 125}},
    {"v1.hex.14x9.42.aldous-broder", 0x0382CA551B052667, {19, 36}},
    {"v1.hex.14x9.42.hunt-and-kill", 0xCB12C8CF65FEEF3A, {83, 115}},
    {"v1.hex.14x9.42.growing-tree", 0x0F42B5D2F66E8508, {0, 117}},
    {"v1.hex.14x9.42.eller", 0xAA3802B9279D6CDC, {36, 119}},
    {"v1.hex.14x9.42.sidewinder", 0x58145E222066CD04, {99, 119}},
    {"v1.hex.14x9.42.binary-tree", 0xD385F7EBE552823D, {116, 125}},
    {"v1.hex.14x9.42.division", 0xF06A9827A160753D, {90, 97}},
    {"v1.pointy-hex.14x9.42", 0x7A457056443517C0, {1, 5}},
    {"v1.pointy-hex.14x9.42.kruskal", 0xEDE9D402C7BA6701, {28, 125}},
    {"v1.pointy-hex.14x9.42.prim", 0x1EDF312EA2E3DD14, {0, 83}},
    {"v1.pointy-hex.14x9.42.wilson", 0x119BC473FF127DED, {57, 125}},
    {"v1.pointy-hex.14x9.42.aldous-broder", 0x980B4354CF8C3BA4, {36, 99}},
    {"v1.pointy-hex.14x9.42.hunt-and-kill", 0x7466DACC74170B2A, {0, 35}},
    {"v1.pointy-hex.14x9.42.growing-tree", 0xB2F9A7931266686C, {0, 27}},
    {"v1.pointy-hex.14x9.42.eller", 0x4EAE433C692D6F3A, {96, 115}},
    {"v1.pointy-hex.14x9.42.sidewinder", 0x4FB22869A1FA3FA3, {108, 112}},
    {"v1.pointy-hex.14x9.42.binary-tree", 0xCF15CB6C11A20049, {114, 123}},
    {"v1.pointy-hex.14x9.42.division", 0xC48F0021CC6301D9, {6, 55}},
    {"v1.triangle.14x9.42", 0xF839F7CD74BB8D97, {7, 68}},
    {"v1.triangle.14x9.42.kruskal", 0xADDF5A590E9169EA, {7, 69}},
    {"v1.triangle.14x9.42.prim", 0x0B87F47E0CD8B6AD, {1, 115}},
    {"v1.triangle.14x9.42.wilson", 0xB3CD4F47AA63A2AA, {48, 119}},
    {"v1.triangle.14x9.42.aldous-broder", 0xAD8A17074690AF8B, {67, 83}},
    {"v1.triangle.14x9.42.hunt-and-kill", 0xF2C513CDBD6DCA17, {41, 64}},
    {"v1.triangle.14x9.42.growing-tree", 0xC9636F9FC8C84946, {15, 125}},
    {"v1.triangle.14x9.42.eller", 0xB147FE9D01BA6048, {16, 103}},
    {"v1.triangle.14x9.42.sidewinder", 0x0E85D722102C1EDE, {112, 124}},
    {"v1.triangle.14x9.42.binary-tree", 0x070F1F36A134FFE2, {41, 105}},
    {"v1.triangle.14x9.42.division", 0xA45CED83E17F06BA, {52, 116}},
    {"v1.polar.6x7.42", 0x3A0424FDB59F85D0, {1, 172}},
    {"v1.polar.6x7.42.kruskal", 0x293E3019030F8641, {102, 146}},
    {"v1.polar.6x7.42.prim", 0xFF8764D82F94F196, {163, 165}},
    {"v1.polar.6x7.42.wilson", 0x0643B562EE2A511F, {18, 162}},
    {"v1.polar.6x7.42.aldous-broder", 0x67EB3C9E32A362DD, {141, 148}},
    {"v1.polar.6x7.42.hunt-and-kill", 0x51F1611B872D85A3, {59, 91}},
    {"v1.polar.6x7.42.growing-tree", 0xD8D54B80309A19C4, {48, 116}},
    {"v1.polar.6x7.42.eller", 0x3EA35C47DD61C81C, {62, 80}},
    {"v1.polar.6x7.42.sidewinder", 0xBC20EA2C2139D951, {151, 185}},
    {"v1.polar.6x7.42.binary-tree", 0xDCC3ACA4CAA4BA17, {171, 185}},
    {"v1.polar.6x7.42.division", 0xDC0108A266862A2B, {51, 167}},
    {"v1.polar.1x7.42", 0x7C0B032A7697085E, {3, 98}},
    {"v1.rect.70x50.18446744073709551615", 0x3024C2F0D94CDA77, {725, 3300}},
    {"v1.rect.14x9.42.wrap-x", 0x9025E72844046F44, {3, 24}},
    {"v1.hex.14x9.42.wrap-xy", 0x0CE170D403DF318E, {3, 93}},
    {"v1.rect.2x2.42.wrap-xy", 0xCCF36F7CE41653F3, {0, 1}},
    {"v1.rect.6x5.42.floors-3", 0xA735BCF7CDA4531C, {2, 24}},
    {"v1.hex.6x5.42.floors-3", 0xC488B19BFB00F94C, {50, 65}},
    {"v1.rect.14x9.42.weave-500", 0x57D694AE3E73C764, {26, 123}},
    {"v1.rect.100x100.42.weave-1000", 0xC913B4C0D1EA85A6, {5701, 7340}},
    {"v1.rect.14x9.42.kruskal.wrap-xy.floors-2.weave-1000", 0x75F3D3BAE959A9A1, {92, 114}},
    {"v1.rect.30x20.42.rooms-3.prune-100.weave-700.braid-300.loops-20",
     0x6A6B811682D11DA0,
     {529, 579}},
    {"v1.rect.14x9.42.sidewinder.weave-800.opposite-sides", 0xB3A9AA0952F5277F, {70, 111}},
    {"v1.rect.6x5.42.mask-bvfoshv", 0xBD02BACA3DC6BEE5, {5, 6}},
    {"v1.hex.8x8.42.mask-r0o18g2", 0x8F80CF68810F30F5, {32, 57}},
    {"v1.triangle.6x4.42.wrap-y.floors-2.mask-bvtvuf", 0x59385E7EC0CE5DD7, {1, 47}},
    {"v1.rect.14x9.42.straightness-700", 0x8ECB751361CFF53E, {23, 103}},
    {"v1.rect.14x9.42.bias-600.bias-direction-1", 0x4AB85CA9DD054255, {1, 53}},
    {"v1.rect.14x9.42.growing-tree.newest-900", 0x451485BFAFF8D8E9, {25, 86}},
    {"v1.rect.20x20.42.rooms-5", 0xECDF218E86FB53AF, {108, 346}},
    {"v1.hex.20x20.42.rooms-4.room-min-2.room-max-6.doors-3", 0xA9ED0D11741BE545, {10, 367}},
    {"v1.rect.14x9.42.prune-400", 0x997A546C5F773DF4, {50, 88}},
    {"v1.rect.14x9.42.braid-500", 0xFF3E20954011A030, {73, 123}},
    {"v1.rect.14x9.42.loops-100", 0x2C89EDEB6ECB69A6, {3, 8}},
    {"v1.rect.14x9.42.loops-800", 0x5104D387AFBA4E81, {0, 125}},
    {"v1.polar.9x9.42.rooms-3.prune-200.braid-300.loops-20", 0x96F5EC620780FCCC, {284, 294}},
    {"v1.rect.14x9.42.longest-path", 0x8416BF17862E45F7, {3, 8}},
    {"v1.rect.14x9.42.opposite-corners", 0x8416BF17862E45F7, {0, 125}},
    {"v1.rect.14x9.42.on-border", 0x8416BF17862E45F7, {3, 8}},
    {"v1.rect.14x9.42.prune-700.on-border", 0x2D0EB2A277511BA0, {3, 8}},
    {"v1.rect.14x9.42.mirror-x", 0x8F0ECBCBD2FDB40C, {3, 10}},
    {"v1.rect.14x9.42.kruskal.mirror-y", 0x258FE6943B30CEBD, {6, 118}},
    {"v1.rect.14x10.42.mirror-xy", 0x6F4005821E1F7B8C, {0, 139}},
    {"v1.rect.14x10.42.turn", 0xC7C6665A0681FF96, {37, 102}},
    {"v1.hex.15x9.42.mirror-x", 0x209ADF602269912B, {91, 103}},
    {"v1.pointy-hex.14x8.42.turn", 0x0A0F9F374AE004F1, {37, 74}},
    {"v1.triangle.15x8.42.mirror-xy", 0x098418744D13ADBC, {3, 116}},
    {"v1.polar.6x7.42.mirror-x", 0x276F1D5CF00A42F9, {95, 108}},
    {"v1.polar.1x7.42.mirror-y", 0x96CFEF8F347DC1E9, {98, 133}},
    {"v1.rect.7x6.42.wrap-xy.mirror-xy.floors-2", 0xF2F24691CDFF42D4, {1, 40}},
    {"v1.rect.20x21.42.mirror-xy.rooms-4.prune-200.braid-500.loops-20",
     0xA105667AD6396DF9,
     {56, 363}},
    {"v1.rect.14x9.42.unicursal", 0xCE2E44CE2B67A903, {6, 7}},
    {"v1.hex.15x9.42.prim.unicursal", 0x63DBD669AC8C3C5B, {104, 134}},
    {"v1.rect.14x9.42.opposite-sides", 0x8416BF17862E45F7, {3, 123}},
    {"v1.hex.14x9.42.braid-500.opposite-sides", 0x9E7CDFAB43F5447C, {12, 121}},
    {"v1.polar.6x7.42.opposite-sides", 0x3A0424FDB59F85D0, {155, 174}},
    {"v1.rect.14x9.42.prune-500.centre", 0x40D5EC26C04A4DED, {8, 63}},
    {"v1.polar.6x7.42.centre", 0x3A0424FDB59F85D0, {172, 1}},
    {"v1.rect.14x9.42.start-20", 0x8416BF17862E45F7, {20, 8}},
    {"v1.rect.14x9.42.bridges.mask-b76u33vhhvoo10076u33vhhvoo1", 0x9D413288FCEF77A9, {95, 99}},
    {"v1.hex.14x9.42.turn.bridges.mask-b76u33vhhvoo10076u33vhhvoo1", 0xB855EAC4D0DE6375, {0, 125}},
};

TEST_CASE("each recipe gives its pinned maze, start and exit") {
  for (const Pin& pin : pins) {
    INFO(pin.recipe);
    const Recipe recipe = *parse_recipe(pin.recipe);
    const Level level = *build(recipe);
    CHECK(to_string(recipe) == pin.recipe);
    CHECK(fingerprint(level.maze) == pin.fingerprint);
    CHECK(level.ends.start == pin.ends.start);
    CHECK(level.ends.exit == pin.ends.exit);
  }
}

} // namespace recipes_test
