import Foundation
import LayoutshotLayout
import LayoutshotMotion

extension SceneDriver {
    func observe(_ event: MotionEvent) throws {
        switch event {
        case .willChange(let change): try begin(change)
        case .didChange:
            let finish: (() -> Void)? = finishChange
            finishChange = nil
            answers = nil
            finish?()
        case .didFinishAnimating: appChanges?.finishAnimation()
        case .scroll(let event): try observe(event)
        case .tap: break
        }
    }

    func takeAppChange() -> AppChange? {
        view.host.drainQueue { view.window?.layoutIfNeeded() }
        guard var taken = appChanges?.take() else { return nil }
        answers = taken.answers
        taken.change.selection = view.selection.map(\.place)
        taken.change.crossShift = crossShift
        return taken.change
    }

    /// Brings the cells on screen up to date with what an app has just changed, since it may ask for them next.
    func layOutForApp() {
        guard appChanges != nil, !isShowing, !layout.engineSlot.isInUse else { return }
        let shown: ScrollPosition = shownPosition
        driver.givenViewport = nil
        _ = view.host.attempt { try driver.layOut() }
        shownPosition = shown
    }

    /// Brings in the content of a timeline's update, if there is one.
    func takeNextContent() {
        nextContent.map(take)
        nextContent = nil
    }

    private func begin(_ change: LayoutChange) throws {
        switch change {
        case .update(let items):
            answers = try driver.perform(items.map(UICollectionViewUpdateItem.init(raising:))) { takeNextContent() }
        case .bounds(let old):
            layout.prepare(forAnimatedBoundsChange: old)
            finishChange = layout.finalizeAnimatedBoundsChange
        case .transition(let old, let new):
            // A layout that is not UIKit's has no object to show.
            let pair: [UICollectionViewLayout] = [old, new].map {
                ($0 as? DrivenPlacement)?.view.collectionViewLayout ?? UICollectionViewLayout()
            }
            if pair[0] === layout {
                layout.prepareForTransition(to: pair[1])
            } else {
                layout.prepareForTransition(from: pair[0])
            }
            finishChange = layout.finalizeLayoutTransition
        }
    }
}
