import Foundation
import LayoutshotLayout
import LayoutshotPixels

/// The parts of a picture that other fonts and libraries could change. Boxes are in points.
///
/// Text, and what text moves, must keep its colours but not its shape. Everything else must be the same but for faint
/// edges.
package struct ForeignPixels: Sendable {
    /// Points by which a colour may have moved out of its box.
    private static let reach: CGFloat = 8

    private let text: [CGRect]
    private let followers: [CGRect]
    private let spill: CGFloat
    private let unobscured: CGRect
    private let pixelScale: CGFloat

    /// - Parameters:
    ///   - text: Each run of text.
    ///   - followers: Wherever something may be that text moves inside an element or a bar.
    ///   - spill: How far an element may draw outside its frame.
    ///   - unobscured: What no bar covers.
    ///   - pixelScale: Pixels to a point.
    package init(text: [CGRect], followers: [CGRect], spill: CGFloat, unobscured: CGRect, pixelScale: CGFloat) {
        self.text = text
        self.followers = followers
        self.spill = spill
        self.unobscured = unobscured
        self.pixelScale = pixelScale
    }

    /// Compares two pictures of one size, leaving out what another machine explains.
    ///
    /// - Parameters:
    ///   - expected: The reference's picture and frames.
    ///   - actual: This run's, whose frames text explains.
    ///   - tolerance: The scene's own.
    ///   - ignored: What the scene leaves out.
    package func compare(
        _ expected: (picture: Bitmap, frames: FramesFile), with actual: (picture: Bitmap, frames: FramesFile),
        tolerance: PixelTolerance, ignoring ignored: [PixelRect]
    ) -> PixelComparison {
        var faint: PixelTolerance = tolerance
        faint.levels = max(faint.levels, 1)
        faint.edgeLevels = 16
        faint.antialiasing = true
        func comparison(without masks: [PixelRect]) -> PixelComparison {
            PixelComparison(
                expected: expected.picture, actual: actual.picture, tolerance: faint, ignoring: ignored + masks)
        }
        let moved: Parts = movedParts(from: expected.frames, to: actual.frames, page: actual.picture.bounds)
        let strict: PixelComparison = comparison(without: [])
        // Where no text looks different, nothing has followed it.
        guard !moved.masks.isEmpty || strict.counts(in: text.map(pixels)).contains(where: { $0 > 0 }) else {
            return strict
        }

        let boxes: [PixelRect] = (text + followers).map(pixels)
        let still: [PixelRect] = boxes.filter { box in
            box.intersection(actual.picture.bounds).area * 2 > box.area
                && !moved.masks.contains { !$0.intersection(box).isEmpty }
        }
        let recolored: [PixelRect] = (moved.pairs + still.map { ($0, $0) }).lazy.filter { old, new in
            !ignored.contains { !$0.intersection(new).isEmpty }
                && !expected.picture.hasColors(
                    in: old, like: actual.picture, in: new, reach: Int(Self.reach * pixelScale))
        }.prefix(16).map(\.1)
        return comparison(
            without: recolored.reduce(moved.masks + boxes) { masks, hole in masks.flatMap { $0.parts(outside: hole) } })
    }

    /// What has moved, and of that the pairs of boxes that show the same thing.
    private struct Parts {
        var masks: [PixelRect] = []
        var pairs: [(PixelRect, PixelRect)] = []
    }

    private func movedParts(from expected: FramesFile, to actual: FramesFile, page: PixelRect) -> Parts {
        guard zip(expected.screens, actual.screens).contains(where: { !ScreenDifference(from: $0, to: $1).isEmpty })
        else { return Parts() }
        guard !actual.isAnimation else { return Parts(masks: [page], pairs: [(page, page)]) }
        let old: ScreenRecord = expected.screens[0]
        let new: ScreenRecord = actual.screens[0]
        let before: [ElementRecord.Key: CGRect] = old.elementsByKey.mapValues(old.screenFrame)
        let after: [ElementRecord.Key: CGRect] = new.elementsByKey.mapValues(new.screenFrame)
        let pinned: [CGRect] = new.elements.filter(\.isPinned).flatMap { [before[$0.key], after[$0.key]] }.compactMap(
            \.self)
        // Bars show what passes under them.
        var parts = Parts(masks: page.parts(outside: pixels(unobscured)))
        for key in Set(before.keys).union(after.keys).sorted() {
            let boxes: [CGRect] = [before[key], after[key]].compactMap(\.self)
            guard boxes.count == 1 || !boxes[0].parts.isNear(boxes[1].parts) else { continue }
            parts.masks += boxes.map { pixels($0.insetBy(dx: -spill, dy: -spill)) }
            let isInFullView: Bool = boxes.allSatisfy { box in
                unobscured.insetBy(dx: -0.5, dy: -0.5).contains(box) && !pinned.contains { $0.overlaps(box) }
            }
            if boxes.count == 2, isInFullView { parts.pairs.append((pixels(boxes[0]), pixels(boxes[1]))) }
        }
        return parts
    }

    private func pixels(_ box: CGRect) -> PixelRect { PixelRect(touchedBy: box, pixelScale: pixelScale) }
}
