import Foundation
import Layoutshot
import LayoutshotDisplay
import LayoutshotPixels
import TestSupport
import Testing

@testable import LayoutshotCells

/// Everything that sizes or draws a cell must go through `CellRenderer`, so one of a test's own serves every job.
struct OwnRendererTests {
    /// Item n is 20 + 10 n high, and red if n is even. Item 3 says that its text is cut.
    private final class Stripes: CellRenderer {
        let odd: RGBA

        init(odd: RGBA) { self.odd = odd }

        func preferredSize(for request: SizingRequest) -> CGSize? {
            CGSize(width: 100, height: 20 + 10 * request.element.id.item)
        }

        func look(of element: LayoutElement, size: CGSize, state: ElementState) -> ElementLook {
            let box = CGRect(origin: .zero, size: size)
            let color = state.isSelected ? .black : element.id.item % 2 == 0 ? RGBA(255, 0, 0) : odd
            let text = TextReport(string: "Stripe", frame: box, lineCount: 1, isTruncated: true, lostLines: true)
            return ElementLook(
                drawing: Drawing([.fill(Path(rectangle: box), .solid(color))]),
                texts: element.id.item == 3 ? [text] : [])
        }
    }

    private struct Striped: HostedLayout {
        let odd: RGBA

        func attach(to scene: Scene, measurers: MeasurementCache, scale: CGFloat) -> LayoutAttachment {
            LayoutAttachment(scene: scene, cells: Stripes(odd: odd))
        }

        func placement(in context: LayoutContext) throws -> any Placement {
            try CompositionalLayout { _, _ in SectionLayout(list: ListLayout(showsSeparators: false)) }.placement(
                in: context)
        }
    }

    private func scene(odd: RGBA = RGBA(0, 0, 255)) -> Scene {
        Scene(
            device: Device(width: 100, height: 100, scale: 1), layout: .custom { _ in Striped(odd: odd) },
            sections: [Section(items: 6)])
    }

    private let red: UInt32 = 0xFFFF_0000
    private let blue: UInt32 = 0xFF00_00FF

    @Test func rendersItsSizesAndLooks() throws {
        let picture = try Bitmap(decoding: scene().render(.png).data)
        #expect([19, 20, 49, 50, 89, 90].map { picture[50, $0] } == [red, blue, blue, red, red, blue])
    }

    @Test func animatesThem() throws {
        let timeline = Timeline(
            [.scroll(to: 40, duration: 1, curve: .linear), .tap(ItemPath(section: 0, item: 2)), .wait(1)], fps: 10)
        let halfway = try Bitmap(
            decoding: scene().render(frame: 5, of: timeline, options: AnimationOptions(scale: 1)).data)
        #expect([halfway[50, 29], halfway[50, 30]] == [blue, red])
        let tapped = try Bitmap(
            decoding: scene().render(frame: 20, of: timeline, options: AnimationOptions(scale: 1)).data)
        #expect(tapped[50, 20] == 0xFF00_0000)
    }

    @Test func snapshotsCatchAChangeOfLook() throws {
        let folder = try ScratchFolder()
        var options = SnapshotOptions(snapshotsFolder: folder["references"].path, reportFolder: folder["report"].path)
        options.environment = [:]
        _ = try scene().verifySnapshots(named: "stripes", options: options)
        #expect(
            try scene().verifySnapshots(named: "stripes", options: options).results.allSatisfy { $0.status == .passed })
        let changed = try scene(odd: RGBA(0, 255, 0)).verifySnapshots(named: "stripes", options: options)
        #expect(Set(changed.results.map(\.status)) == [.failed])
    }

    @Test func lintReadsItsTexts() throws {
        let findings = try scene().lint().findings
        #expect(findings.count == 1)
        #expect(findings.first?.diagnostic.message.contains("Stripe") == true)
    }
}
