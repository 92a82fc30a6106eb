import Foundation
import LayoutshotLayout
import LayoutshotMotion
import LayoutshotScene

extension Scene {
    /// Three columns of 100 x 100, of which four rows are in view.
    static func grid(_ items: Items, direction: LayoutDirection = .leftToRight) -> Scene {
        var scene: Scene = .small(Section(items: items, layout: .rows(columns: 3)))
        scene.direction = direction
        return scene
    }

    /// Each group has a cell of 200 x 200, and beside it two of 100 x 100, one above the other.
    static func mosaic(_ items: Items, direction: LayoutDirection = .leftToRight) -> Scene {
        let pair: LayoutItem = .vertical(width: 100, height: 200, subitems: [.item(width: 100, height: 100)])
        let group: LayoutItem = .horizontal(width: 300, height: 200, subitems: [.item(width: 200, height: 200), pair])
        var scene: Scene = .small(Section(items: items, layout: SectionLayout(group: group)))
        scene.direction = direction
        return scene
    }
}

extension AnimationFrame {
    var selectedItems: [Int] { selection.map(\.item) }
}

func path(_ item: Int, section: Int = 0) -> ItemPath { ItemPath(section: section, item: item) }

/// The rule and the message of the error that `work` throws.
func refusal(_ work: () throws -> Any) -> String {
    do { _ = try work() } catch let error as LayoutshotError {
        return error.diagnostics.map { "\($0.rule): \($0.message)" }.joined()
    } catch {}
    return "nothing was thrown"
}
