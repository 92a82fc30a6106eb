import Foundation
import LayoutshotLayout
import LayoutshotScene

extension StepPlanner {
    /// Whether a menu or a swiped row is open, and must close before `whole` can start.
    func mustCloseActions(before whole: Timeline.Step) -> Bool {
        guard state.gesture?.offered != nil else { return false }
        return whole.parts.contains { part in
            switch part.action {
            case .wait, .gesture(.choose), .gesture(.dismiss): false
            default: true
            }
        }
    }

    func requireOpenActions() throws -> [(action: OfferedAction, frame: CGRect)] {
        if let offered = state.gesture?.offered { return offered }
        throw LayoutshotError(
            .impossibleGesture, "no menu is open, and no row is swiped",
            hint: "put a `longPress` or a `swipe` step before this one, with nothing but `wait` between them")
    }

    /// - Parameter handler: What the app does once they have closed.
    mutating func closeActions(duration: Double, then handler: (() throws -> Void)? = nil) -> [Track] {
        let open: ActiveGesture? = state.gesture
        afterwards { planner in
            try planner.runApp {
                try ($0 as? any GestureObserver)?.closeActions()
                try handler?()
            }
        }
        let closing = Track(duration: duration) { time, state in
            state.gesture =
                time < duration ? open?.opened(by: 1 - Curve.easeInOut.progress(at: time, of: duration)) : nil
        }
        return [closing]
    }

    /// The finger is on the action for two fifths of the step, and the rest closes the menu or the row.
    mutating func choose(_ title: String) throws -> [Track] {
        let offered: [(action: OfferedAction, frame: CGRect)] = try requireOpenActions()
        let names: [String] = offered.map(\.action.name)
        guard let index = names.firstIndex(of: title) ?? offered.firstIndex(where: { $0.action.face.title == title })
        else {
            throw LayoutshotError(
                .impossibleGesture, "there is no action '\(title)' to choose",
                hint: Suggestion.hint(for: title, among: names) ?? "give the step before it an action of that title")
        }
        let (action, frame): (OfferedAction, CGRect) = offered[index]
        guard action.face.isEnabled else {
            throw LayoutshotError(.impossibleGesture, "the action '\(title)' is disabled", hint: "choose another")
        }
        let pressed: ActiveGesture? = try state.gesture?.pressing(index, on: state.laidOut)
        let hold: Double = 0.4 * step.duration
        let rest: Double = step.duration - hold
        afterwards { planner in
            guard action.face.opensSubmenu, case .menu(let menu) = planner.state.gesture else {
                return planner.closeActions(duration: rest, then: action.perform)
            }
            _ = try planner.limited(action.children)
            let submenu = try OpenMenu(action, of: menu.cell, on: planner.state.laidOut)
            planner.state.gesture = ActiveGesture.menu(submenu).opened(by: 1)
            return [Track(duration: rest) { _, _ in }]
        }
        let press = Track(duration: hold) { time, state in
            guard time > 0, time < hold else { return }
            state.gesture = pressed
            state.touches.append(Touch(center: CGPoint(x: frame.midX, y: frame.midY), opacity: 1))
        }
        return [press]
    }
}

extension ActiveGesture {
    fileprivate func pressing(_ index: Int, on laidOut: LaidOutScene) throws -> ActiveGesture {
        switch self {
        case .menu(var open):
            open.picture = try ActionPainter(laidOut).menu(
                titled: open.menu.face.title, of: open.menu.children.map(\.face), pressed: index)
            return .menu(open)
        case .swipe(var row):
            row.pressed = index
            return .swipe(row)
        case .rubberBand, .drag: return self
        }
    }
}
