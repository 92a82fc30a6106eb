import Foundation
import LayoutshotLayout
import LayoutshotMotion

extension DrivenPlacement: ObservingPlacement {
    var scrollSettings: ScrollSettings { host.attempt { view.scrollSettings } ?? ScrollSettings() }
    var offsetShift: CGFloat { host.attempt { view.sceneDriver?.offsetShift } ?? 0 }
    var viewID: ObjectIdentifier? { ObjectIdentifier(view) }

    func touchDown(section: Int, item: Int) throws -> Bool {
        try host.run { view.touchDown(at: IndexPath(item: item, section: section)) }
    }

    func lift(section: Int, item: Int) throws -> Bool {
        try host.run {
            let before: [IndexPath] = view.selection
            // The app may have moved the item since the finger came down.
            if let path = view.highlighted { view.lift(at: path) }
            return view.selection != before
        }
    }

    func observe(_ event: MotionEvent) throws {
        let event = Confined<MotionEvent>(value: event)
        defer { host.viewsMayHaveChanged() }
        try host.run { try view.sceneDriver?.observe(event.value) }
    }

    func takeAppChange() throws -> AppChange {
        defer { host.viewsMayHaveChanged() }
        return try host.run {
            var change: AppChange = view.sceneDriver?.takeAppChange() ?? AppChange()
            change.hasNewBounds = view.driver.insets != adjustedContentInset || view.bounds.size != viewSize
            return change
        }
    }

    func initialAttributes(forAppearing element: LayoutElement) throws -> LayoutElement? {
        try host.run {
            var answers: UpdateAnswers = view.sceneDriver?.answers ?? UpdateAnswers()
            if view.sceneDriver?.answers == nil { view.driver.askInitialAttributes(of: element.id, into: &answers) }
            return answers.initial[element.id]?.applied(to: element, in: view.driver)
        }
    }

    func finalAttributes(forDisappearing element: LayoutElement) throws -> LayoutElement? {
        try host.run {
            var answers: UpdateAnswers = view.sceneDriver?.answers ?? UpdateAnswers()
            if view.sceneDriver?.answers == nil { view.driver.askFinalAttributes(of: element.id, into: &answers) }
            return answers.final[element.id]?.applied(to: element, in: view.driver)
        }
    }
}

extension UICollectionView {
    fileprivate var scrollSettings: ScrollSettings {
        let isVertical: Bool = axis == .vertical
        var settings = ScrollSettings()
        if decelerationRate != .normal, decelerationRate != .fast {
            host.warnOfNoEffect(
                "a decelerationRate of \(decelerationRate.rawValue)", hint: "the nearer of normal and fast is used")
        }
        let middle: CGFloat = (DecelerationRate.normal.rawValue + DecelerationRate.fast.rawValue) / 2
        settings.decelerationRate = decelerationRate.rawValue < middle ? .fast : .normal
        settings.isEnabled = isScrollEnabled && isUserInteractionEnabled
        // Content that fits stays put, unless the view always bounces. A compositional layout makes it do so.
        let isLoose: Bool =
            lastOffset(along: axis) > restingOffset[axis]
            || (isVertical ? alwaysBounceVertical : alwaysBounceHorizontal)
            || collectionViewLayout is UICollectionViewCompositionalLayout
        settings.bounces = bounces && (isVertical ? bouncesVertically : bouncesHorizontally) && isLoose
        settings.showsIndicator = isVertical ? showsVerticalScrollIndicator : showsHorizontalScrollIndicator
        settings.bouncesAcross = bounces && (isVertical ? bouncesHorizontally : bouncesVertically)
        settings.showsIndicatorAcross = isVertical ? showsHorizontalScrollIndicator : showsVerticalScrollIndicator
        let own: Insets = (isVertical ? verticalScrollIndicatorInsets : horizontalScrollIndicatorInsets).lowered
        if own != .zero || !automaticallyAdjustsScrollIndicatorInsets {
            settings.indicatorInsets = automaticallyAdjustsScrollIndicatorInsets ? own + container.safeArea : own
        }
        settings.hasLightIndicator = indicatorStyle == .default ? nil : indicatorStyle == .white
        return settings
    }
}
