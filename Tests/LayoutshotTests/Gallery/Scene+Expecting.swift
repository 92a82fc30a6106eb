import Foundation
import Layoutshot
import Testing

/// Rectangles as `[x, y, width, height]`, or the first few of those, by names such as `cell 0.3`.
typealias NamedFrames = KeyValuePairs<String, [CGFloat]>

extension Scene {
    /// Asserts frames in content coordinates.
    func expect(_ wanted: NamedFrames, at offset: Offset? = nil, _ place: SourceLocation = #_sourceLocation) throws {
        compare(wanted, try frames(at: offset, includingOffscreen: true).screen, \.frame, place)
    }

    /// Asserts bounding boxes in the viewport.
    func expectSeen(
        _ wanted: NamedFrames, at offset: Offset? = nil, sectionOffsets: [String: SectionOffset] = [:],
        _ place: SourceLocation = #_sourceLocation
    ) throws {
        compare(
            wanted, try frames(at: offset, sectionOffsets: sectionOffsets, includingOffscreen: true).screen,
            \.screenFrame, place)
    }

    private func compare(
        _ wanted: NamedFrames, _ screen: Screen, _ rect: (ScreenElement) -> CGRect, _ place: SourceLocation
    ) {
        for (name, numbers) in wanted {
            let found: [CGFloat]? = screen.elements.first { $0.id.description == name }.map(rect)?.parts
            if let found, zip(found, numbers).allSatisfy({ abs($0 - $1) < 0.002 }) { continue }
            Issue.record("\(name) is \(found?.description ?? "missing"), not \(numbers)", sourceLocation: place)
        }
    }
}
