import Foundation
import LayoutshotLayout

/// How the frames of two screens differ.
package struct ScreenDifference {
    let old: ScreenRecord
    let new: ScreenRecord
    private(set) var changes: [ElementChange] = []
    private(set) var gone: [ElementRecord] = []
    private(set) var added: [ElementRecord] = []

    /// O(n) in the elements.
    package init(from old: ScreenRecord, to new: ScreenRecord) {
        self.old = old
        self.new = new
        var unmatched: [ElementRecord.Key: ElementRecord] = old.elementsByKey
        for element in new.elements {
            if let before = unmatched.removeValue(forKey: element.key) {
                guard !before.isPlaced(like: element), !staysPinned(before, element) else { continue }
                changes.append(ElementChange(old: before, new: element))
            } else {
                added.append(element)
            }
        }
        gone = old.elements.filter { unmatched[$0.key] != nil }
    }

    /// Whether its frame changed only by following the offset, which has a line of its own.
    private func staysPinned(_ before: ElementRecord, _ after: ElementRecord) -> Bool {
        before.isPinned && after.isPinned && !(old.offset - new.offset).isNegligible && before.zIndex == after.zIndex
            && before.alpha == after.alpha && before.transform == after.transform
            && old.screenFrame(of: before).parts.isNear(new.screenFrame(of: after).parts)
    }

    package var isEmpty: Bool {
        changes.isEmpty && gone.isEmpty && added.isEmpty && viewportLines.isEmpty && scrollLines.isEmpty
    }

    /// The elements that changed, came or went.
    var keys: [ElementRecord.Key] { changes.map(\.new.key) + (gone + added).map(\.key) }

    var resizedCells: [ElementChange] { changes.filter { $0.isResized && $0.new.id.category == .cell } }

    var viewportLines: [String] {
        guard ![old.size.width, old.size.height, old.scale].isNear([new.size.width, new.size.height, new.scale]) else {
            return []
        }
        return [
            "the viewport was \(Naming.size(old.size)) @\(old.scale.text)x and is \(Naming.size(new.size)) @\(new.scale.text)x"
        ]
    }

    var scrollLines: [String] {
        var lines: [String] = []
        let growth: [String] = Naming.growth(
            CGSize(
                width: new.contentSize.width - old.contentSize.width,
                height: new.contentSize.height - old.contentSize.height))
        if !growth.isEmpty { lines.append("the content became \(Naming.list(growth))") }
        let before: CGPoint = old.contentOffset
        let after: CGPoint = new.contentOffset
        if !(old.offset - new.offset).isNegligible {
            lines.append("the offset was \(old.offset.text) and is \(new.offset.text)")
        } else if ![before.x, before.y].isNear([after.x, after.y]) {
            lines.append(
                "the content offset was (\(before.x.text), \(before.y.text)) and is (\(after.x.text), \(after.y.text))")
        }
        return lines
    }
}
