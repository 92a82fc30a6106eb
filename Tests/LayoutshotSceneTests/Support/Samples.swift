import Foundation
import LayoutshotDisplay
import LayoutshotLayout
import LayoutshotScene

extension LaidOutScene {
    convenience init(_ scene: Scene, measurer: BlockMeasurer = BlockMeasurer(), scale: CGFloat? = nil) throws {
        try self.init(scene, text: measurer, images: measurer, scale: scale)
    }

    func top() throws -> Screen { try screen(at: ScrollPosition()) }

    /// The look of the first section's cell.
    func cell(_ item: Int = 0) throws -> ElementLook {
        guard let cell = try top()[.cell(section: 0, item: item)] else {
            throw DrawingError("cell \(item) is not on screen")
        }
        return try look(of: cell.attributes)
    }
}

extension Scene {
    /// Rows on a screen of 200 x 400 at 2x.
    static func rows(_ cell: Template?, items: Items = 1, height: LayoutDimension = 100) -> Scene {
        let layout = SectionLayout(group: .vertical(height: height, subitems: [.item()]))
        return Scene(
            device: Device(width: 200, height: 400), sections: [Section(cell: cell, items: items, layout: layout)])
    }
}

extension Template {
    /// Gives a node a background, by which `Drawing.boxes` finds it.
    var marked: Template { background(.red) }
}

extension Drawing {
    /// Every command, with groups opened.
    var leaves: [Command] {
        func open(_ command: Command) -> [Command] {
            if case .group(let commands, _, _) = command { commands.flatMap(open) } else { [command] }
        }
        return commands.flatMap(open)
    }

    /// The bounds of every fill, as x, y, width and height.
    var boxes: [[CGFloat]] {
        leaves.compactMap { if case .fill(let path, _) = $0 { path.bounds.parts } else { nil } }
    }

    var colors: [RGBA] {
        leaves.compactMap { if case .fill(_, .solid(let color)) = $0 { color } else { nil } }
    }

    var blocks: [TextBlock] {
        leaves.compactMap { if case .text(let text, _, _) = $0 { text } else { nil } }
    }
}

extension DisplayList {
    /// The drawings at the top level.
    var drawings: [Drawing] {
        layers.compactMap { if case .drawing(let drawing) = $0.content { drawing } else { nil } }
    }

    var strings: [String] { drawings.flatMap(\.blocks).map(\.string) }
}
