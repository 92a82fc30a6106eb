import Layoutshot
import LayoutshotUIKit
import Testing

struct ConfigurationTests {
    private final class CountingCell: UICollectionViewCell {
        var states: [Bool] = []

        override func updateConfiguration(using state: UICellConfigurationState) {
            states.append(state.isSelected)
            contentConfiguration = UIListContentConfiguration.cell()
        }
    }

    @Test func changesWaitForTheNextLayoutAndMakeOneCall() throws {
        try Scene().runUIKit {
            let cell = CountingCell(frame: CGRect(x: 0, y: 0, width: 100, height: 50))
            cell.layoutIfNeeded()
            let first = cell.contentView
            cell.isSelected = true
            cell.setNeedsUpdateConfiguration()
            #expect(cell.states == [false])
            cell.layoutIfNeeded()
            #expect(cell.states == [false, true] && cell.contentView === first && first is UIListContentView)
        }
    }

    @Test func aStateChangesOnlyDefaultValues() throws {
        try Scene().runUIKit {
            var state = UICellConfigurationState(traitCollection: .current)
            state.isSelected = true
            state.isDisabled = true
            var background = UIBackgroundConfiguration.listGroupedCell()
            #expect(background.updated(for: state).backgroundColor == .systemGray4)
            background.backgroundColor = .red
            #expect(background.updated(for: state).backgroundColor == .red)
            var content = UIListContentConfiguration.valueCell()
            content.textProperties.color = .red
            content = content.updated(for: state)
            #expect(content.textProperties.color == .red && content.secondaryTextProperties.color == .tertiaryLabel)
        }
    }

    @Test func aMissingColourIsTheTintAndIsThenTransformed() {
        var background = UIBackgroundConfiguration.clear()
        background.backgroundColor = nil
        background.backgroundColorTransformer = UIConfigurationColorTransformer { $0 == .green ? .blue : .black }
        #expect(background.resolvedBackgroundColor(for: .green) == .blue)
    }

    @Test func aBackgroundColourAndAConfigurationResetEachOther() throws {
        try Scene().runUIKit {
            let cell = UICollectionViewListCell()
            #expect(cell.backgroundConfiguration != nil)
            cell.backgroundColor = .red
            #expect(cell.backgroundConfiguration == nil)
            cell.backgroundConfiguration = .clear()
            #expect(cell.backgroundColor == nil)
        }
    }

    @MainActor @Test func aBackgroundIsInsetAndStroked() throws {
        let screen = ListScreen { cell, _, _ in
            var background = UIBackgroundConfiguration.clear()
            background.backgroundColor = .green
            background.backgroundInsets = NSDirectionalEdgeInsets(top: 0, leading: 100, bottom: 0, trailing: 0)
            background.strokeColor = .blue
            background.strokeWidth = 4
            background.strokeOutset = 2
            cell.backgroundConfiguration = background
        }
        let color = try screen.colors()
        #expect([97, 98, 101, 102].map { color($0, 25) } == [0xFFFFFF, 0x0000FF, 0x0000FF, 0x00FF00])
    }
}
