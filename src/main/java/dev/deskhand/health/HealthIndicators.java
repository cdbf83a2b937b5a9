package dev.deskhand.health;

import dev.deskhand.desktop.Capability;
import dev.deskhand.desktop.Desktop;
import dev.deskhand.desktop.Probe;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.boot.health.contributor.Status;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Each bean's name is its component's name in {@code /actuator/health}. */
@Configuration(proxyBeanMethods = false)
class HealthIndicators {
    @Bean
    HealthIndicator engine(Desktop desktop) {
        return indicator(desktop, Capability.ENGINE);
    }

    @Bean
    HealthIndicator permission(Desktop desktop) {
        return indicator(desktop, Capability.PERMISSION);
    }

    @Bean
    HealthIndicator overlay(Desktop desktop) {
        return indicator(desktop, Capability.OVERLAY);
    }

    private static HealthIndicator indicator(Desktop desktop, Capability capability) {
        return () -> {
            Probe probe = desktop.probe(capability);
            return Health.status(probe.ok() ? Status.UP : Status.DOWN)
                    .withDetail("desktop", desktop.name())
                    .withDetail("state", probe.state())
                    .withDetail("detail", probe.detail())
                    .withDetail("remedy", probe.remedy())
                    .build();
        };
    }
}
