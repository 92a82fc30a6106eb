import Foundation
import LayoutshotLayout
import LayoutshotScene

// Content that overflows both axes.
extension StepPlanner {
    mutating func scroll(across offset: SectionOffset) throws -> [Track] {
        if case .range = offset { throw manyPositions(offset.description) }
        let scroller: Scroller = try claimCrossAxis()
        let here = NamedPosition(position: state.position, name: "")
        let target: ScrollPosition = try state.laidOut.scrolled([here], across: [offset], span: step.span)[0].position
        return [glide(scroller, to: target.crossOffset)]
    }

    /// Takes the cross axis along with a scroll to an item, or one of the app's; nothing if it is there already.
    mutating func glideAcross(to end: CGFloat, duration: Double? = nil, curve: Curve? = nil) throws -> [Track] {
        guard end != state.position.crossOffset else { return [] }
        return [try glide(claimCrossAxis(), to: end, duration: duration, curve: curve)]
    }

    mutating func claimCrossAxis() throws -> Scroller {
        let scrollView: ScrollView = state.laidOut.scrollView
        guard try scrollView.maximumCrossOffset(at: state.position) > 0 else {
            throw state.laidOut.nothingToScrollAcross(span: step.span)
        }
        try claim(.crossAxis)
        return Scroller(
            scrollView: scrollView, section: nil, position: state.position,
            bounces: state.laidOut.observer?.scrollSettings.bouncesAcross != false, isAcross: true)
    }

    func validateAxis() throws {
        guard step.isAcross else { return }
        switch step.action {
        case .scrollAcross, .scrollBy(nil, _), .drag(nil, _, _, _): return
        case .scrollSection, .scrollBy, .drag:
            throw LayoutshotError(
                .invalidValue, "a step moves either one section or all content across",
                hint: "leave out 'section' or 'axis'")
        default:
            throw LayoutshotError(
                .invalidValue, "only a scroll by a distance, a fling or a drag can be turned across",
                hint: "for a position, use scroll(crossOffset:)")
        }
    }
}
