import Foundation
import LayoutshotLayout
import LayoutshotMotion
import LayoutshotScene

/// What a timeline's gestures have left under way in a collection view.
struct GestureState {
    var menu: UIContextMenuConfiguration?
    var swiped: IndexPath?
    var movement: InteractiveMovement?
}

// Context menus and swipe actions, as a timeline's steps open them.
extension UICollectionView {
    /// The delegate's menu for an item; nil if it has none. As on a phone, a selected item brings the others along.
    func openMenu(at path: IndexPath, point: CGPoint) -> OfferedAction? {
        guard let delegate, isUserInteractionEnabled else { return nil }
        let paths: [IndexPath] = selection.contains(path) ? selection.sorted() : [path]
        let forSeveral: UIContextMenuConfiguration?? = answer {
            .some(delegate.collectionView(self, contextMenuConfigurationForItemsAt: paths, point: point))
        }
        guard
            let configuration = forSeveral
                ?? delegate.collectionView(self, contextMenuConfigurationForItemAt: path, point: point)
        else { return nil }
        if configuration.previewProvider != nil {
            host.warnOfNoEffect("a context menu's previewProvider", hint: "the cell itself is lifted")
        }
        gestures.menu = configuration
        let menu: UIMenu = configuration.actionProvider?([]) ?? UIMenu()
        delegate.collectionView(self, willDisplayContextMenu: configuration, animator: nil)
        return OfferedAction(ActionFace(menu.title), children: lines(of: menu.children))
    }

    /// The actions that the row's list provides.
    func swipe(at path: IndexPath, edge: Timeline.SwipeEdge) -> [OfferedAction] {
        let list: UICollectionLayoutListConfiguration? = collectionViewLayout.engineSlot.lists[path.section]
        let provider: UICollectionLayoutListConfiguration.SwipeActionsConfigurationProvider? =
            edge == .leading
            ? list?.leadingSwipeActionsConfigurationProvider : list?.trailingSwipeActionsConfigurationProvider
        guard isUserInteractionEnabled, let actions = provider?(path)?.actions else { return [] }
        gestures.swiped = path
        noteStateOfCells()
        return actions.map { action in
            var face = ActionFace(action.title ?? "", icon: icon(action.image, pointSize: 17))
            face.isDestructive = action.style == .destructive
            face.color = action.backgroundColor?.lowered
            var offered = OfferedAction(face, perform: onMainActor { action.handler(action, UIView()) { _ in } })
            offered.name = action.title ?? action.accessibilityLabel ?? action.image?.accessibilityLabel ?? ""
            return offered
        }
    }

    func closeActions() {
        if let menu = gestures.menu {
            delegate?.collectionView(self, willEndContextMenuInteraction: menu, animator: nil)
        }
        gestures.menu = nil
        gestures.swiped = nil
        noteStateOfCells()
    }

    func noteStateOfCells() {
        for case let cell as UICollectionViewCell in subviews { cell.configurations.noteState() }
    }

    /// An inline menu is a group of lines, and any other opens when it is chosen.
    private func lines(of elements: [UIMenuElement]) -> [OfferedAction] {
        var lines: [OfferedAction] = []
        var followsGroup: Bool = false
        for element in elements.flatMap(resolved) {
            let group: UIMenu? = (element as? UIMenu).flatMap { $0.options.contains(.displayInline) ? $0 : nil }
            if let group,
                group.options.contains(.displayAsPalette) || [.small, .medium].contains(group.preferredElementSize)
            {
                host.warnOfNoEffect("a menu's palette or preferredElementSize", hint: "its actions are full lines")
            }
            var added: [OfferedAction] =
                group.map { self.lines(of: $0.children) } ?? line(of: element).map { [$0] } ?? []
            guard !added.isEmpty else { continue }
            added[0].face.startsGroup = group != nil || followsGroup
            followsGroup = group != nil
            lines += added
        }
        return lines
    }

    /// What a deferred element provides within the scene's `waiting`, and until then a line that says so.
    private func resolved(_ element: UIMenuElement) -> [UIMenuElement] {
        guard let deferred = element as? UIDeferredMenuElement else { return [element] }
        var provided: [UIMenuElement]?
        deferred.provider { provided = $0 }
        if provided == nil { host.drainQueue() }
        return provided?.flatMap(resolved) ?? [UIAction(title: "Loading…", attributes: .disabled) { _ in }]
    }

    /// Nil for one that is hidden.
    private func line(of element: UIMenuElement) -> OfferedAction? {
        let action: UIAction? = element as? UIAction
        let command: UICommand? = element as? UICommand
        let attributes: UIMenuElement.Attributes = action?.attributes ?? command?.attributes ?? []
        guard !attributes.contains(.hidden) else { return nil }
        var face = ActionFace(element.title, icon: icon(element.image, pointSize: 15))
        face.subtitle = element.subtitle
        face.isEnabled = !attributes.contains(.disabled)
        face.isDestructive = attributes.contains(.destructive)
        face.isChecked = (action?.state ?? command?.state) == .on
        guard let menu = element as? UIMenu else {
            let perform: () throws -> Void = onMainActor { [self] in
                action?.performWithSender(self, target: nil)
                guard let selector = command?.action else { return }
                _ = sequence(first: self as UIResponder, next: \.next).first { selector.send(to: $0, sender: command) }
            }
            return OfferedAction(face, perform: perform)
        }
        face.isDestructive = menu.options.contains(.destructive)
        face.opensSubmenu = true
        return OfferedAction(face, children: lines(of: menu.children))
    }

    private func icon(_ image: UIImage?, pointSize: CGFloat) -> ActionFace.Icon? {
        image.map { .picture(BarPicture($0, pointSize: pointSize, in: self)) }
    }

    /// `work` for a timeline to call.
    private func onMainActor(_ work: @escaping @MainActor () -> Void) -> () throws -> Void {
        { [host] in try host.run(work) }
    }
}
