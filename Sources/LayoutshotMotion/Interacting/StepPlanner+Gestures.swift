import Foundation
import LayoutshotLayout
import LayoutshotScene

extension DiagnosticRule {
    package static let impossibleGesture: Self = .init("impossible-gesture")
}

extension StepPlanner {
    mutating func begin(_ gesture: Timeline.Step.Gesture) throws -> [Track] {
        guard isAlone else {
            throw LayoutshotError(
                .conflictingSteps, "a key or a gesture on cells cannot start with other steps",
                hint: "take it out of 'together'")
        }
        guard !state.laidOut.runsApp || state.laidOut.gestureObserver != nil else {
            throw LayoutshotError(
                .impossibleGesture, "the app's screen has no collection view", hint: "this step acts on its cells")
        }
        switch gesture {
        case .key(let key, let adds): return try press(key, adds: adds)
        case .rubberBand(let start, let end, let adds): return try rubberBand(from: start, to: end, adds: adds)
        case .longPress(let path, let menu): return try longPress(path, menu: menu)
        case .swipe(let path, let edge, let actions): return try swipe(path, edge: edge, actions: actions)
        case .choose(let title): return try choose(title)
        case .dismiss:
            _ = try requireOpenActions()
            return closeActions(duration: step.duration)
        case .reorder(let source, let destination): return try reorder(from: source, to: destination)
        }
    }

    /// The cell that a finger comes down on, and where.
    func touchedCell(_ path: ItemPath) throws -> (cell: ScreenElement, point: CGPoint) {
        let laidOut: LaidOutScene = state.laidOut
        let (section, item): (Int, Int) = try path.indexes(in: laidOut.scene)
        try laidOut.scrollView.context.requireItem(section: section, item: item)
        let screen: Screen = try laidOut.steadyScreen(at: state.position)
        let id: ElementID = .cell(section: section, item: item)
        guard let cell = screen[id], let point = laidOut.scrollView.reachablePoint(on: cell, of: screen) else {
            throw LayoutshotError(
                .impossibleGesture, "\(whyUnreachable(id, on: screen)), where no finger can reach it",
                hint: "scroll to it first, with scroll: item:\(section).\(item)", span: path.span)
        }
        return (cell, point)
    }

    func whyUnreachable(_ cell: ElementID, on screen: Screen) -> String {
        "\(name(of: cell)) is "
            + (screen[cell] == nil ? "out of view" : "covered by a bar or by what lies in front of it")
    }

    func name(of cell: ElementID) -> String {
        "item \(cell.item) of section '\(state.laidOut.scene.id(ofSection: cell.section))'"
    }
}
