import Foundation
import LayoutshotLayout
import LayoutshotScene

/// One frame of a timeline, laid out: which elements are where. It draws nothing.
struct FrameLayout {
    private(set) var state: TimelineState
    /// Seconds from the timeline's start.
    let time: Double
    /// The state's scene at its position; during a transition, with the elements that stay or arrive on their way.
    private(set) var screen: Screen
    /// The offsets as they appear, which a transition moves too.
    private(set) var position: ScrollPosition
    /// During a transition, every element in view, back to front.
    private(set) var movingElements: [MovingElement] = []

    init(of state: TimelineState, at time: Double) throws {
        self.state = state
        self.time = time
        position = state.position
        screen = try state.laidOut.steadyScreen(at: state.position)
        if let gesture = state.gesture { screen.elements = gesture.arrange(screen) }
        if case .rotation(_, let outgoing, _, let progress) = state.activeChange {
            position.offset = state.laidOut.scrollView.context.grid.round(
                mix(outgoing.position.offset, position.offset, progress))
        }
        guard case .transition(let transition, let progress) = state.activeChange else { return }
        movingElements = transition.movingElements(at: progress, toward: screen, on: state.laidOut)
        screen.elements = movingElements.filter { $0.destination != nil }.map(\.element)
        position = transition.apparentPosition(
            of: state.position, at: progress, on: state.laidOut.scrollView.context.grid)
        screen.position = position
    }

    /// The same without the elements that `isHidden` picks.
    func hiding(_ isHidden: (ElementID) -> Bool) -> FrameLayout {
        var rest: FrameLayout = self
        rest.screen.elements.removeAll { isHidden($0.id) }
        rest.movingElements.removeAll { isHidden($0.element.id) }
        if case .rotation(let old, var outgoing, let page, let progress) = state.activeChange {
            outgoing.elements.removeAll { isHidden($0.id) }
            rest.state.activeChange = .rotation(from: old, outgoing, frozenPage: page, progress: progress)
        }
        return rest
    }

    /// What is leaving, if anything is, and then the rest.
    var screens: [Screen] {
        switch state.activeChange {
        case nil:
            return [screen]
        case .rotation(_, let outgoing, _, _):
            return [outgoing, screen]
        case .transition(let transition, _):
            var outgoing: Screen = transition.screenBefore
            outgoing.elements = movingElements.filter { $0.destination == nil }.map(\.element)
            return [outgoing, screen]
        }
    }
}

extension LaidOutScene {
    /// The screen at the nearest offsets that are whole pixels of the picture.
    ///
    /// In a picture that is coarser than the device, elements are rounded one by one. Between such offsets they would
    /// jitter against each other, and change their sizes, from frame to frame.
    func steadyScreen(at position: ScrollPosition) throws -> Screen {
        guard scale != scrollView.context.traits.scale else { return try screen(at: position) }
        let grid = PixelGrid(scale: scale)
        let steady = ScrollPosition(
            offset: grid.round(position.offset), crossOffset: grid.round(position.crossOffset),
            sectionOffsets: position.sectionOffsets.mapValues(grid.round))
        var screen: Screen = try screen(at: steady)
        for index in screen.elements.indices where screen.elements[index].attributes.pinning == nil {
            screen.elements[index] = screen.elements[index].scrolled(from: screen.position, to: steady, on: screen)
        }
        return screen
    }
}

extension ScreenElement {
    /// Moved in the viewport as scrolling would move it, with no regard to effects or to pinning along the axis.
    func scrolled(from old: ScrollPosition, to new: ScrollPosition, on screen: Screen) -> ScreenElement {
        var across: CGFloat = attributes.sidewaysOffset == nil ? 0 : old[id.section] - new[id.section]
        if !attributes.isPinnedAcross { across += old.crossOffset - new.crossOffset }
        var shift = CGPoint(along: screen.scrollDirection, old.offset - new.offset, across: across)
        if screen.direction == .rightToLeft { shift.x = -shift.x }
        return ScreenElement(
            attributes: attributes, viewFrame: viewFrame.moved(by: shift), screenTransform: screenTransform)
    }
}
