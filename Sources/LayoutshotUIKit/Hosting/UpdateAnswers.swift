import Foundation
import LayoutshotLayout

/// Where a layout has said that elements come from and go to.
@MainActor
struct UpdateAnswers {
    @MainActor
    struct Answer {
        var given: UICollectionViewLayoutAttributes?
        private let usual: LayoutElement?

        /// - Parameter usual: What `super` says.
        init(_ given: UICollectionViewLayoutAttributes?, usual: UICollectionViewLayoutAttributes?) {
            self.given = given
            self.usual = usual?.placedElement
        }

        /// `element` as the layout has it; nil if that is only what `super` says, which a timeline does by itself.
        func applied(to element: LayoutElement, in driver: LayoutDriver) -> LayoutElement? {
            guard let own = given?.placedElement,
                own.frame != usual?.frame || own.alpha != usual?.alpha || own.transform != usual?.transform
            else { return nil }
            let answer: LayoutElement = driver.flipped(own)
            var result: LayoutElement = element
            result.frame = answer.frame
            result.alpha = answer.alpha
            result.transform = answer.transform
            return result
        }
    }

    /// By the names that elements have after the change.
    var initial: [ElementID: Answer] = [:]
    /// By the names that they had before it.
    var final: [ElementID: Answer] = [:]

    /// Takes copies, since the layout may use its objects again.
    mutating func detach() {
        for (id, answer) in initial { initial[id]?.given = answer.given?.duplicateAttributes() }
        for (id, answer) in final { final[id]?.given = answer.given?.duplicateAttributes() }
    }
}

extension UICollectionViewLayoutAttributes {
    /// Where the element is seen, pinned or not. A hidden one is clear.
    var placedElement: LayoutElement {
        var element = LayoutElement(elementID, frame: plainFrame)
        element.alpha = isHidden ? 0 : alpha
        element.transform = transform3D.lowered
        return element
    }
}
