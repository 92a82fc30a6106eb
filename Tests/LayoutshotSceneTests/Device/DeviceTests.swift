import Foundation
import LayoutshotLayout
import LayoutshotScene
import TestSupport
import Testing

@Suite struct DeviceTests {
    @Test func classesPresetsAsApplesGuidelinesDo() {
        let phones: [Device] = Device.presets.filter { $0.idiom == .phone }
        let wide: [String] = phones.filter { $0.sizeClasses(in: .landscape).horizontal == .regular }.map(\.name)
        #expect(
            wide == [
                "iphone-15-plus", "iphone-15-pro-max", "iphone-16-plus", "iphone-16-pro-max", "iphone-17-pro-max",
                "iphone-air",
            ])
        #expect(
            phones.allSatisfy {
                $0.sizeClasses(in: .portrait) == (.compact, .regular)
                    && $0.sizeClasses(in: .landscape).vertical == .compact
            })
        #expect(
            Device.presets.filter { $0.idiom == .pad && !$0.isMac }.allSatisfy {
                $0.sizeClasses(in: .portrait) == (.regular, .regular)
            })
    }

    @Test func warnsOfPortraitOnAScreenThatIsWide() throws {
        let wide = Scene(device: Device(width: 800, height: 600))
        func rules(_ change: (inout Scene) -> Void) throws -> [String] {
            try LaidOutScene(wide.with(change)).log.warnings.map(\.rule)
        }
        #expect(try rules { $0.orientation = .portrait } == ["no-effect"])
        #expect(try rules { _ in } == [])
        #expect(try rules { $0.orientation = .landscape } == [])
        #expect(
            try rules {
                $0.device = .iPhone16
                $0.orientation = .portrait
            } == [])
        #expect(try rules { $0.resize(to: CGSize(width: 900, height: 600)) } == [])
    }

    @Test func turnsTheSafeAreaWithThePhone() {
        let container: Container = Scene(orientation: .landscape).variant.container
        #expect(container.size == CGSize(width: 852, height: 393))
        #expect(container.safeArea == Insets(top: 0, leading: 59, bottom: 21, trailing: 59))
    }

    @Test func keepsASideInsetOnItsSideRightToLeft() throws {
        var scene: Scene = .rows(nil)
        scene.device = Device(width: 200, height: 400, safeArea: Insets(leading: 30))
        scene.direction = .rightToLeft
        #expect(try LaidOutScene(scene).top().elements.first?.screenFrame.parts == [30, 0, 170, 100])
    }

    @Test func addsBarsToTheSafeArea() {
        let chrome = Chrome(largeTitle: "Apps", tabs: [Chrome.Tab("One")])
        #expect(Scene(chrome: chrome).variant.container.safeArea == Insets(top: 59 + 54 + 52, bottom: 34 + 49))
    }

    @Test func suggestsAPreset() {
        #expect(failure { try Device(named: "iphone16") }.contains("did you mean 'iphone-16'?"))
    }
}
