import Foundation
import LayoutshotLayout
import LayoutshotMotion

// What the scroll view's delegate hears, and the scrolling that an app asks for in a timeline.
extension SceneDriver {
    /// A target moves as the rows before it are measured. It is followed this many times.
    private static let aimingRounds: Int = 50
    /// How far past the top the content is pulled to refresh it, in points. It is not measured on a phone.
    private static let refreshingPull: CGFloat = 100

    func observe(_ event: ScrollEvent) throws {
        switch event {
        case .moved(let viewport):
            if toldOffset == nil {
                toldOffset = view.contentOffset
                if appOwnsContent { appChanges = AppChangeLog() }
            }
            try show(viewport)
            tellOfScrolling()
        case .beganDragging:
            view.gesture = .dragging
            hasToldOfRelease = false
            view.delegate?.scrollViewWillBeginDragging(view)
        case .released(let axis, let velocity, let restingOffset, let decelerates):
            // A page turn or a bounce has its end already, and UIKit tells of those too.
            var target: CGPoint = driver.layoutBounds.origin
            target[axis] = restingOffset - driver.insets.start(axis)
            target = driver.flipped(offset: target)
            let speed: CGPoint = driver.flipped(velocity: CGPoint(along: axis, velocity / 1000, across: 0))
            if !hasToldOfRelease { willEndDragging(velocity: speed, target: &target) }
            refreshIfPulled()
            view.gesture = decelerates ? .decelerating : nil
            view.delegate?.scrollViewDidEndDragging(view, willDecelerate: decelerates)
            if decelerates { view.delegate?.scrollViewWillBeginDecelerating(view) }
        case .endedDecelerating:
            view.gesture = nil
            view.delegate?.scrollViewDidEndDecelerating(view)
        case .endedAnimating:
            view.delegate?.scrollViewDidEndScrollingAnimation(view)
        }
    }

    /// - Parameter velocity: Points a millisecond.
    func willEndDragging(velocity: CGPoint, target: inout CGPoint) {
        hasToldOfRelease = true
        view.delegate?.scrollViewWillEndDragging(view, withVelocity: velocity, targetContentOffset: &target)
    }

    /// In a timeline the delegate does not hear of the places that a step tries while it is planned.
    func viewDidScroll() {
        if toldOffset == nil {
            view.tellOfScrolling(view.delegate)
        } else if !isMoving {
            appChanges?.noteAnimatableChange()
            tellOfScrolling()
        }
    }

    /// As on a phone, an animated scroll leaves the offset as it is for now.
    func scrollForApp(animated: Bool, showing item: IndexPath?, to target: () -> CGPoint) throws {
        let start: CGPoint = driver.layoutBounds.origin
        let shown: ScrollPosition = shownPosition
        func show(at offset: CGPoint) throws {
            try self.show(Viewport(bounds: CGRect(origin: offset, size: view.bounds.size), insets: driver.insets))
        }
        let across: Axis = view.axis.cross
        var offset: CGPoint = start
        for _ in 0..<Self.aimingRounds {
            var next: CGPoint = driver.flipped(offset: target())
            try ValueCheck().finite(next, "the content offset")
            if !view.overflows(across) { next[across] = start[across] }
            guard max(abs(next.x - offset.x), abs(next.y - offset.y)) > PixelGrid.hair else { break }
            offset = next
            try show(at: offset)
        }
        let glides: Bool = animated && UIView.areAnimationsEnabled
        if glides { try show(at: start) }
        shownPosition = shown
        var scroll = AppChange.Scroll(offset: offsetFromRest(of: offset), item: item?.place)
        scroll.crossOffset = position(of: offset).crossOffset
        appChanges?.noteScroll(scroll, animated: glides)
        tellOfScrolling()
    }

    private func refreshIfPulled() {
        guard let control = view.refreshControl, !control.isRefreshing, view.axis == .vertical,
            offsetFromRest(of: view.contentOffset) <= -Self.refreshingPull
        else { return }
        control.beginRefreshing()
        control.sendActions(for: .valueChanged)
    }

    private func tellOfScrolling() {
        guard toldOffset != view.contentOffset else { return }
        toldOffset = view.contentOffset
        view.tellOfScrolling(view.delegate)
    }
}
