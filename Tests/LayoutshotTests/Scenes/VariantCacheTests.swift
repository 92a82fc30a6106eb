import Foundation
import Layoutshot
import LayoutshotPixels
import TestSupport
import Testing

struct VariantCacheTests {
    /// One cell, 80 points wide until somebody looks it up, as planning an `item:` offset does.
    private final class Remembering: Layout, Placement {
        private var width: CGFloat = 80
        let contentSize = CGSize(width: 100, height: 100)

        func placement(in context: LayoutContext) -> any Placement { self }

        func elements(in rect: CGRect, viewport: Viewport) -> [LayoutElement] {
            [LayoutElement(.cell(section: 0, item: 0), frame: CGRect(x: 0, y: 0, width: width, height: 50))]
        }

        func cell(section: Int, item: Int, viewport: Viewport) -> LayoutElement? {
            width = 20
            return elements(in: .zero, viewport: viewport)[0]
        }
    }

    @Test func planningLeavesNoTraceInALayoutThatKeepsState() throws {
        let folder = try ScratchFolder()
        let offset = Offset.item(section: "0", item: "0")
        var scene = Scene(
            device: Device(width: 100, height: 100, scale: 1), layout: .custom { _ in Remembering() },
            sections: [Section(items: 1)])
        scene.snapshots.matrices[0].offsets = [offset]
        var options = SnapshotOptions(snapshotsFolder: folder["references"].path, reportFolder: folder["report"].path)
        options.environment = [:]
        let name = try scene.verifySnapshots(named: "one", options: options).results[0].name

        let tested = try Bitmap(decoding: Data(contentsOf: folder["references/\(name).png"]))
        #expect(try Bitmap(decoding: scene.render(.png, at: offset).data) == tested)
        #expect(try scene.frames(at: offset).screen.elements.map(\.frame.width) == [80])
    }

    @Test func anOffsetPastTheEndQuotesItsSectionWhole() throws {
        let scene = try Scene(
            parsing: """
                sections:
                  - id: "a, so b"
                    items: 3
                    layout:
                      orthogonalScrollingBehavior: continuous
                      group: {type: horizontal, width: 200, height: 50, subitems: [{}]}
                snapshots: {sectionOffsets: [{"a, so b": 9000}]}
                """)
        let message = failure { try scene.verifySnapshots(named: "one") }
        #expect(message.contains("'a, so b'") && message.contains("9000 is past the end\n"))
    }
}
