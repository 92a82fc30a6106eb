import Foundation
import LayoutshotLayout
import LayoutshotScene

/// A moment laid out: which elements are where. It draws nothing.
struct Composition {
    private(set) var moment: Moment
    /// Seconds from the timeline's start.
    let time: Double
    /// The moment's stage at its position; during a transition, with the elements that stay or arrive on their way.
    private(set) var screen: Screen
    /// The offsets as they appear, which a transition moves too.
    private(set) var position: ScrollPosition
    /// During a transition, every element in view, back to front.
    private(set) var travellers: [Traveller] = []

    init(of moment: Moment, at time: Double) throws {
        (self.moment, self.time, position) = (moment, time, moment.position)
        moment.stage.selection = moment.selection
        screen = try moment.stage.steadyScreen(at: moment.position)
        if case .rotation(_, let outgoing, let progress) = moment.passage {
            position.offset = moment.stage.scrollView.context.grid.round(
                mix(outgoing.position.offset, position.offset, progress))
        }
        guard case .transition(let transition, let progress) = moment.passage else { return }
        travellers = transition.travellers(at: progress, toward: screen, on: moment.stage)
        screen.elements = travellers.filter { $0.destination != nil }.map(\.element)
        position = transition.apparentPosition(
            of: moment.position, at: progress, on: moment.stage.scrollView.context.grid)
        screen.position = position
    }

    /// The same without the elements that `isHidden` picks.
    func hiding(_ isHidden: (ElementID) -> Bool) -> Composition {
        var rest: Composition = self
        rest.screen.elements.removeAll { isHidden($0.id) }
        rest.travellers.removeAll { isHidden($0.element.id) }
        if case .rotation(let old, var outgoing, let progress) = moment.passage {
            outgoing.elements.removeAll { isHidden($0.id) }
            rest.moment.passage = .rotation(from: old, outgoing, progress: progress)
        }
        return rest
    }

    /// What is leaving, if anything is, and then the rest.
    var screens: [Screen] {
        switch moment.passage {
        case nil:
            return [screen]
        case .rotation(_, let outgoing, _):
            return [outgoing, screen]
        case .transition(let transition, _):
            var outgoing: Screen = transition.screenBefore
            outgoing.elements = travellers.filter { $0.destination == nil }.map(\.element)
            return [outgoing, screen]
        }
    }
}

extension Stage {
    /// The screen at the nearest offsets that are whole pixels of the picture.
    ///
    /// In a picture that is coarser than the device, elements are rounded one by one. Between such offsets they would
    /// jitter against each other, and change their sizes, from frame to frame.
    func steadyScreen(at position: ScrollPosition) throws -> Screen {
        guard scale != scrollView.context.traits.scale else { return try screen(at: position) }
        let grid: PixelGrid = PixelGrid(scale: scale)
        let steady: ScrollPosition = ScrollPosition(
            offset: grid.round(position.offset), sectionOffsets: position.sectionOffsets.mapValues(grid.round))
        var screen: Screen = try screen(at: steady)
        for index in screen.elements.indices where screen.elements[index].attributes.pinning == nil {
            screen.elements[index] = screen.elements[index].scrolled(from: screen.position, to: steady, on: screen)
        }
        return screen
    }
}

extension ScreenElement {
    /// Moved in the viewport as scrolling would move it, with no regard to pinning or effects.
    func scrolled(from old: ScrollPosition, to new: ScrollPosition, on screen: Screen) -> ScreenElement {
        let across: CGFloat = attributes.sidewaysOffset == nil ? 0 : old[id.section] - new[id.section]
        var shift: CGPoint = CGPoint(along: screen.scrollDirection, old.offset - new.offset, across: across)
        if screen.direction == .rightToLeft { shift.x = -shift.x }
        return ScreenElement(
            attributes: attributes, viewFrame: viewFrame.moved(by: shift), screenTransform: screenTransform)
    }
}
