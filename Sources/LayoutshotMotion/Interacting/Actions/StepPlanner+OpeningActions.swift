import Foundation
import LayoutshotLayout
import LayoutshotScene

extension StepPlanner {
    /// The finger holds the cell for the first half of the step, and the menu opens in the second.
    mutating func longPress(_ path: ItemPath, menu given: [ActionFace]) throws -> [Track] {
        let (cell, point): (ScreenElement, CGPoint) = try touchedCell(path)
        let laidOut: LaidOutScene = state.laidOut
        let id: ElementID = cell.id
        let half: Double = step.duration / 2
        let highlights: Bool = try laidOut.observer?.touchDown(section: id.section, item: id.item) ?? true
        let held = try OpenMenu(OfferedAction(ActionFace("")), of: cell, on: laidOut)
        afterwards { planner in
            try laidOut.gestureObserver?.cancelTouch()
            let place: CGPoint = cell.contentPoint(at: point, direction: laidOut.scrollView.direction)
            let menu = try OpenMenu(planner.menu(of: id, at: place, given: given), of: cell, on: laidOut)
            return [Self.opening(menu, touchedAt: point, duration: half)]
        }
        let hold = Track(duration: half) { time, state in
            guard time < half else { return }
            state.touches.append(Touch(center: point, opacity: 1))
            var shrinking: OpenMenu = held
            shrinking.closedScale = mix(1, OpenMenu.heldScale, Curve.easeIn.progress(at: time, of: half))
            state.gesture = .menu(shrinking)
            if highlights, time > 0 {
                state.selection.highlighted = laidOut.scene.identity(section: id.section, item: id.item)
            }
        }
        return [hold]
    }

    mutating func swipe(_ path: ItemPath, edge: Timeline.SwipeEdge, actions given: [ActionFace]) throws -> [Track] {
        let (cell, point): (ScreenElement, CGPoint) = try touchedCell(path)
        let laidOut: LaidOutScene = state.laidOut
        guard cell.attributes.list != nil else {
            throw LayoutshotError(
                .impossibleGesture, "\(name(of: cell.id)) is not a row of a list, so it cannot be swiped",
                hint: "give its section a list layout, or use a `longPress` step")
        }
        let actions: [OfferedAction] = try limited(
            scenesActions(given) ?? laidOut.gestureObserver?.swipeActions(of: cell.id, at: edge) ?? [])
        guard !actions.isEmpty else {
            throw LayoutshotError(
                .impossibleGesture, "\(name(of: cell.id)) has no \(edge.rawValue) swipe actions",
                hint: laidOut.runsApp
                    ? "return some from the list's \(edge.rawValue)SwipeActionsConfigurationProvider"
                    : "list them in the step, as in actions: [Delete]")
        }
        var row = SwipedRow(
            cell: cell, actions: actions,
            widths: try ActionPainter(laidOut).widths(ofSwipeActions: actions.map(\.face), beside: cell.viewFrame.size),
            isAtLeft: (edge == .leading) != (laidOut.scrollView.direction == .rightToLeft),
            grid: PixelGrid(scale: laidOut.scale), openness: 1)
        // Drawing reports unknown symbols and colours, which must be known before any frame is written.
        _ = try row.commands(on: laidOut)
        let travel: CGFloat = row.shift
        let step: Timeline.Step = step
        let slide = Track(duration: step.duration) { time, state in
            row.openness = step.curve.progress(at: time, of: step.duration)
            state.gesture = .swipe(row)
            guard time < step.duration else { return }
            state.touches.append(Touch(center: CGPoint(x: point.x - travel / 2 + row.shift, y: point.y), opacity: 1))
        }
        return [slide]
    }

    func limited(_ actions: [OfferedAction]) throws -> [OfferedAction] {
        guard actions.count > OfferedAction.limit else { return actions }
        throw LayoutshotError(
            .limit, "there are \(actions.count) actions", hint: "the limit is \(OfferedAction.limit) at a time")
    }

    private func menu(of cell: ElementID, at point: CGPoint, given: [ActionFace]) throws -> OfferedAction {
        if let own = scenesActions(given) { return OfferedAction(ActionFace(""), children: try limited(own)) }
        if let menu = try state.laidOut.gestureObserver?.openMenu(of: cell, at: point) {
            _ = try limited(menu.children)
            return menu
        }
        guard state.laidOut.runsApp else { return OfferedAction(ActionFace("")) }
        throw LayoutshotError(
            .impossibleGesture, "the delegate has no context menu for \(name(of: cell))",
            hint: "return one from collectionView(_:contextMenuConfigurationForItemsAt:point:)")
    }

    /// The step's own actions; nil when it has none, or an app decides.
    private func scenesActions(_ given: [ActionFace]) -> [OfferedAction]? {
        guard !given.isEmpty else { return nil }
        guard !state.laidOut.runsApp else {
            warn(.noEffect, "the step's actions are not shown, since the app has its own", hint: "leave them out")
            return nil
        }
        return given.map { face in
            var action = OfferedAction(ActionPainter(state.laidOut).translated(face))
            action.name = face.title
            return action
        }
    }

    private static func opening(_ menu: OpenMenu, touchedAt point: CGPoint, duration: Double) -> Track {
        Track(duration: duration) { time, state in
            var growing: OpenMenu = menu
            growing.openness = Curve.spring.progress(at: time, of: duration)
            if time < duration {
                growing.closedScale = OpenMenu.heldScale
                state.touches.append(Touch(center: point, opacity: 1 - growing.openness))
            }
            state.gesture = .menu(growing)
        }
    }
}
