import Foundation
import LayoutshotLayout
import LayoutshotScene

extension StepPlanner {
    /// An app may answer the end of each animation with another. A step follows it this far.
    static let appAnimationLimit: Int = 100

    /// Lets `code` reach the observer. If that runs an app, what the app then does is animated.
    mutating func runApp(_ code: (any ObservingPlacement) throws -> Void) throws -> [Track] {
        guard let observer = state.laidOut.observer else { return [] }
        guard observer.runsApp else {
            try code(observer)
            return []
        }
        let anchor = try ScrollAnchor(of: state, followingCells: true)
        let old: ScrollPosition = state.position
        let before: ElementIndex = try indexElements()
        // Once the app's data has changed, its old cells cannot be drawn again.
        let frozen = try FrozenElements(before.screen.elements, on: state.laidOut, selection: state.selection)
        try code(observer)
        let change: AppChange = try observer.takeAppChange()
        try state.follow(change, shift: observer.offsetShift, in: scenes)
        if change.awaitsEnd { afterwards { try $0.runApp { try $0.observe(.didFinishAnimating) } } }
        guard state.laidOut.observer?.viewID == observer.viewID else { return [] }
        if change.hasNewLayout { state.position = try anchor.position(on: state.laidOut) }

        var tracks: [Track] = []
        if change.duration > 0 {
            var planner = TransitionPlanner(
                before: before.rekeyed(by: change, in: state.laidOut.scene), after: try indexElements(), renames: [:],
                step: step, outgoing: state.laidOut.scrollView.placement)
            planner.endsScrollAlong = !change.hasNewLayout
            let lag = ScrollPosition(
                offset: old.offset - state.position.offset, crossOffset: old.crossOffset - state.position.crossOffset)
            tracks.append(try animate(planner, lag: lag, frozen: frozen, duration: change.duration, curve: .easeInOut))
        }
        try state.laidOut.notify(.didChange)
        if let scroll = change.scroll { tracks += try self.scroll(asAppAsks: scroll) }
        return tracks
    }

    /// Runs a closure of the user's as a step.
    mutating func perform(_ work: (any Placement) throws -> Void) throws -> [Track] {
        guard state.laidOut.runsApp else {
            throw LayoutshotError(
                .invalidUpdate, "a `perform` step runs an app's own code, and this scene has none",
                hint: "use Scene(viewController:) or Scene(collectionView:), or an `update` or `apply` step")
        }
        return try runApp(work)
    }

    func requireScenesOwnContent() throws {
        guard state.laidOut.runsApp else { return }
        throw LayoutshotError(
            .invalidUpdate, "this step changes a scene's own sections or layout, and here the app owns them",
            hint: "make the change as the app does, in a `perform` step")
    }
}

extension TimelineState {
    /// Takes on what an app has done, with no animation.
    ///
    /// - Parameter shift: How far the app has moved the view, in points.
    mutating func follow(_ change: AppChange, shift: CGFloat, in scenes: SceneSequence) throws {
        let oldView: ObjectIdentifier? = laidOut.observer?.viewID
        laidOut = try scenes.layOut(updated: laidOut.scene)
        selection = Selection()
        guard laidOut.observer?.viewID == oldView else {
            position = try laidOut.scrollView.clamped(ScrollPosition(offset: laidOut.observer?.offsetShift ?? 0))
            return
        }
        var moved = ScrollPosition(
            offset: position.offset + shift, crossOffset: position.crossOffset + change.crossShift)
        for (section, offset) in position.sectionOffsets {
            guard let place = change.newPlace(of: UpdateItem.Place(section: section)) else { continue }
            moved.sectionOffsets[place.section] = offset
        }
        moved.sectionOffsets = try laidOut.sectionOffsets(moved.sectionOffsets, showing: change.revealedItem)
        position = try laidOut.scrollView.clamped(moved)
        for place in change.selection {
            let cell: ElementIdentity = laidOut.scene.identity(section: place.section, item: place.item ?? 0)
            selection.tap(cell, record: Record(), allowsMultiple: true)
        }
    }
}

extension LaidOutScene {
    /// `offsets` with the item's section scrolled to it, if that section scrolls sideways.
    func sectionOffsets(_ offsets: [Int: CGFloat], showing place: UpdateItem.Place?) throws -> [Int: CGFloat] {
        guard let place, let item = place.item, try scrollView.scroller(inSection: place.section, at: 0) != nil else {
            return offsets
        }
        return try scrollView.position(showingSection: place.section, item: item, sectionOffsets: offsets)
            .sectionOffsets
    }
}
