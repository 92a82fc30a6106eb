import Foundation
import LayoutshotLayout
import LayoutshotMotion

extension DrivenPlacement: ObservingPlacement {
    var decelerationRate: DecelerationRate {
        host.attempt {
            if view.decelerationRate != .normal, view.decelerationRate != .fast {
                host.warnOfNoEffect(
                    "a decelerationRate of \(view.decelerationRate.rawValue)",
                    hint: "the nearer of normal and fast is used")
            }
            let middle: CGFloat =
                (UIScrollView.DecelerationRate.normal.rawValue + UIScrollView.DecelerationRate.fast.rawValue) / 2
            return view.decelerationRate.rawValue < middle ? .fast : .normal
        } ?? .normal
    }

    func touchDown(section: Int, item: Int) throws -> Bool {
        try host.run { view.touchDown(at: IndexPath(item: item, section: section)) }
    }

    func lift(section: Int, item: Int) throws -> Bool {
        try host.run {
            let before: [IndexPath] = view.selection
            view.lift(at: IndexPath(item: item, section: section))
            return view.selection != before
        }
    }

    func observe(_ event: MotionEvent) throws {
        let event = Confined<MotionEvent>(value: event)
        try host.run {
            switch event.value {
            case .willChange(let change): begin(change)
            case .didChange:
                let finish: (() -> Void)? = view.sceneDriver?.finishChange
                view.sceneDriver?.finishChange = nil
                finish?()
            case .tap: break
            }
        }
    }

    func initialAttributes(forAppearing element: LayoutElement) throws -> LayoutElement? {
        try host.run {
            let driver: LayoutDriver = view.driver
            let id: ElementID = element.id
            return try unusual(
                driver.initialAttributes(of: id), of: element,
                usual: driver.usualInitialAttributes(id.category, kind: driver.appKind(of: id), at: id.indexPath))
        }
    }

    func finalAttributes(forDisappearing element: LayoutElement) throws -> LayoutElement? {
        try host.run {
            let driver: LayoutDriver = view.driver
            let id: ElementID = element.id
            return try unusual(
                driver.finalAttributes(of: id), of: element,
                usual: driver.usualFinalAttributes(id.category, kind: driver.appKind(of: id), at: id.indexPath))
        }
    }

    @MainActor
    private func begin(_ change: LayoutChange) {
        let driver: LayoutDriver = view.driver
        let layout: UICollectionViewLayout = view.collectionViewLayout
        switch change {
        case .update(let items):
            if driver.update == nil { driver.update = PendingBatch() }
            driver.announce(items.map(UICollectionViewUpdateItem.init(raising:)))
            view.sceneDriver?.finishChange = { [unowned driver] in driver.endUpdate() }
        case .bounds(let old):
            layout.prepare(forAnimatedBoundsChange: old)
            view.sceneDriver?.finishChange = layout.finalizeAnimatedBoundsChange
        case .transition(let old, let new):
            // A layout that is not UIKit's has no object to show.
            let pair: [UICollectionViewLayout] = [old, new].map {
                ($0 as? Self)?.view.collectionViewLayout ?? UICollectionViewLayout()
            }
            if pair[0] === layout {
                layout.prepareForTransition(to: pair[1])
            } else {
                layout.prepareForTransition(from: pair[0])
            }
            view.sceneDriver?.finishChange = layout.finalizeLayoutTransition
        }
    }

    /// `element` as `answer` has it; nil if that is only what `super` says, which the timeline does by itself.
    @MainActor
    private func unusual(
        _ answer: UICollectionViewLayoutAttributes?, of element: LayoutElement, usual: UICollectionViewLayoutAttributes?
    ) throws -> LayoutElement? {
        guard let given = answer?.loweredElement, given != usual?.loweredElement else { return nil }
        var result: LayoutElement = element
        result.frame = given.frame
        result.alpha = given.isHidden ? 0 : given.alpha
        result.transform = given.transform
        return result
    }
}
