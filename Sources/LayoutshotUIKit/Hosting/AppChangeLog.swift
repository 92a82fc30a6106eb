import Foundation
import LayoutshotMotion

/// What an app has done to its collection view since a timeline last looked.
@MainActor
final class AppChangeLog {
    /// Seconds, as UIKit animates an update.
    private static let usualDuration: Double = 0.3

    /// The handlers of the changes that have not been taken yet.
    var completions: [() -> Void] = []
    /// Those of each taken change whose animation is not over, the latest last.
    private var waiting: [[() -> Void]] = []
    private var change: AppChange = .init()
    private var answers: UpdateAnswers = .init()

    func noteBatch(_ map: UpdateMap) {
        change.batches.append(map)
        change.revealedItem = change.revealedItem.flatMap(map.newPlace(of:))
        if let item = change.scroll?.item { change.scroll?.item = map.newPlace(of: item) }
        noteAnimation()
    }

    func noteAnswers(_ latest: UpdateAnswers) { answers = latest }

    func noteReload() {
        change.isReloaded = true
        change.revealedItem = nil
        change.scroll?.item = nil
    }

    func noteNewLayout() { change.hasNewLayout = true }

    /// A change that UIKit animates, unless animations are off.
    func noteAnimation() {
        guard UIView.areAnimationsEnabled else { return }
        let inherited: Double = UIView.inheritedAnimationDuration
        change.duration = max(change.duration, inherited > 0 ? inherited : Self.usualDuration)
    }

    /// A change that UIKit animates only inside `UIView.animate`.
    func noteAnimatableChange() {
        if UIView.inheritedAnimationDuration > 0 { noteAnimation() }
    }

    func noteScroll(_ scroll: AppChange.Scroll, animated: Bool) {
        change.scroll = animated ? scroll : nil
        if !animated { change.revealedItem = scroll.item }
    }

    /// Calls the completion handlers of the latest change that waits.
    func finishAnimation() {
        for completion in waiting.popLast() ?? [] { completion() }
    }

    /// Starts afresh. A layout's answers are about one batch, so those of several in a row are dropped.
    func take() -> (change: AppChange, answers: UpdateAnswers) {
        defer {
            change = AppChange()
            answers = UpdateAnswers()
            completions = []
        }
        change.awaitsEnd = !completions.isEmpty
        if change.awaitsEnd { waiting.append(completions) }
        return (change, change.batches.count == 1 && !change.hasNewLayout ? answers : UpdateAnswers())
    }
}
