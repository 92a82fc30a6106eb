import Foundation
import LayoutshotTesting
import Testing
import XCTest

/// `GRID_INSET` stands for an edit to the app.
func makeGrid(columns: Int) -> Scene {
    let inset: Double = ProcessInfo.processInfo.environment["GRID_INSET"].flatMap(Double.init) ?? 8
    let item: LayoutItem = .item(width: .fractionalWidth(1 / CGFloat(columns)))
    var layout: SectionLayout = SectionLayout(group: .horizontal(height: 120, subitems: [item]))
    layout.contentInsets.top = inset
    return Scene(sections: [Section(items: 60, layout: layout)])
}

@Test(arguments: [2, 3])
func grid(columns: Int) {
    assertSnapshots(of: makeGrid(columns: columns), named: "\(columns)", devices: [.iPhoneSE, .iPhone16])
}

final class GridCase: XCTestCase {
    func testGrid() {
        let scene: Scene = makeGrid(columns: 4)
        assertSnapshots(of: scene, offsets: [.top, 400])
    }
}
