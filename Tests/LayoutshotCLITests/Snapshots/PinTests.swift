import Foundation
import TestSupport
import Testing

struct PinTests {
    /// Rows that size themselves. The Hebrew one is measured on the way to the bottom, and is in no picture.
    private static let scene = """
        device: {width: 100, height: 60, scale: 1, name: s}
        sections:
          - items: [a, b, c, d, e, f, שלום, g, h, i, j, k, l]
            layout: {group: {type: vertical, height: estimated(30), subitems: [{}]}}
        templates:
          cell: {text: "{title}", weight: regular}

        """

    private func pinned(in space: Workspace) -> [String] { space.names(in: "layoutshot-fonts") }

    @Test func pinningCopiesTheFamiliesInUseAndChangesNoReference() throws {
        let space = try Workspace.suite(Self.scene)
        let references = space.references()
        try space.expect("doctor", 0, "layoutshot pin")
        try space.expect("pin", 0, "Inter, Noto Sans Hebrew to")
        #expect(Set(pinned(in: space).map { $0.prefix { $0 != "-" } }) == ["Inter", "NotoSansHebrew", "NOTICES.txt"])
        #expect(String(decoding: try space.data("layoutshot-fonts/NOTICES.txt"), as: UTF8.self).contains("Open Font"))
        #expect(try space.run("test", environment: Workspace.neutral).errors.contains("warning") == false)
        try space.expect("test --record all", 0)
        #expect(space.references() == references)
        try space.expect("doctor", 0, "layoutshot-fonts/Inter-Regular")
        try space.expect("pin", 0, "every font already")
    }

    @Test func aFamilyThatIsNotPinnedWarnsUntilItIs() throws {
        let space = try Workspace.suite(Self.scene)
        try space.expect("pin", 0)
        try space.change("[a,", "[ไทย,")
        try space.expect("render Fixtures/a.yaml -o a.png", 0, "'Noto Sans Thai' is not pinned")
        try space.expect("pin", 0, "of Noto Sans Thai to")
        #expect(try !space.succeed("render Fixtures/a.yaml -o a.png").errors.contains("pinned"))
    }

    /// References are recorded where the only Inter is the black one, and then checked with the usual fonts.
    @Test func aFailureThatFontsCausePointsToPin() throws {
        let space = try Workspace.suite(Self.scene, isRecorded: false)
        try space.expect("pin", 0)
        let black = try space.data(
            "layoutshot-fonts/" + #require(pinned(in: space).first { $0.hasPrefix("Inter-Black.") }))
        _ = try space.shell("rm layoutshot-fonts/Inter*")
        try space.folder.write(black, to: "layoutshot-fonts/Inter[wght].otf")
        try space.expect("test --record all", 0)
        _ = try space.shell("mv layoutshot-fonts elsewhere")
        try space.expect("test", 1, "does not have Inter[wght].otf", "layoutshot pin")
        try space.expect("test --foreign skip", 0, "skipped")
        try space.expect("pin", 2, "Inter[wght].otf", "--force")
        #expect(pinned(in: space).isEmpty)
        _ = try space.shell("mv elsewhere layoutshot-fonts")
        try space.expect("test", 0)
    }

    @Test func aDamagedCopyIsAnError() throws {
        let space = try Workspace.suite(Self.scene)
        try space.folder.write("version https://git-lfs.github.com/spec/v1\n", to: "layoutshot-fonts/Inter-Bold.otf")
        try space.expect("render Fixtures/a.yaml -o a.png", 2, "Inter-Bold.otf", "git lfs pull")
    }
}
